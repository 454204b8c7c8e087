import { eventIdsWithStanding } from '../../../kernel/access.js';
import type { Context } from '../../../kernel/context.js';
import { newId } from '../../../kernel/rows.js';
import { readSigned, sign } from '../../../kernel/secrets.js';
import { listedEvents } from '../../events/index.js';
import { actAs } from '../../roles/index.js';
import { readSiteSettings } from '../../settings/index.js';
import { CalendarFeed } from './calendar-feed.entity.js';
import { writeCalendar } from './write-calendar.js';

const PURPOSE = 'calendar-feed';

export async function calendarFeedUrl(ctx: Context, userId: string): Promise<string | null> {
  const feed = await ctx.db.findOneBy(CalendarFeed, { userId });
  return feed && `${ctx.config.publicUrl}/calendar/${sign(ctx.config, PURPOSE, feed.id)}/coulisses.ics`;
}

export async function renewCalendarFeed(ctx: Context): Promise<void> {
  await ctx.db.upsert(CalendarFeed, { userId: ctx.requireViewer().id, id: newId() }, ['userId']);
}

export async function revokeCalendarFeed(ctx: Context): Promise<void> {
  await ctx.db.delete(CalendarFeed, { userId: ctx.requireViewer().id });
}

export async function readCalendarFeed(ctx: Context, key: string): Promise<string | null> {
  const id = readSigned(ctx.config, PURPOSE, key);
  const reader = await actAs(ctx, id && (await ctx.db.findOneBy(CalendarFeed, { id }))?.userId);
  if (!reader.viewer) return null;
  const ids = eventIdsWithStanding(reader.viewer, ['OWNER', 'ORGANIZER', 'GAME_MASTER', 'PARTICIPANT']);
  const events = await listedEvents(reader)
    .andWhere('event.id = ANY(:ids)', { ids })
    .orderBy('event.eventDate')
    .getMany();
  return writeCalendar(ctx, events, (await readSiteSettings(ctx, ['name'])).name);
}
