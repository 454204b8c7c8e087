import type { Module } from '../../kernel/module.js';
import { CalendarFeed } from './calendar/calendar-feed.entity.js';
import { CalendarFeedResolver, EventCalendarResolver } from './calendar/calendar.resolver.js';

export { readCalendarFeed } from './calendar/calendar-feed.js';
export { readEventCalendar } from './calendar/event-calendar.js';
export { previewEvent, readPublicCover } from './pages/event-preview.js';
export { type PagePreview, renderHead } from './pages/page-preview.js';
export { renderBody } from './pages/render-body.js';
export { previewEventList, previewFaq, previewHome } from './pages/site-previews.js';
export { writeSitemap } from './pages/sitemap.js';

export const sharingModule: Module = {
  entities: [CalendarFeed],
  resolvers: [CalendarFeedResolver, EventCalendarResolver],
};
