import { type NextFunction, type Response, Router } from 'express';
import { Context, type Services } from '../../kernel/context.js';
import {
  readCalendarFeed,
  readEventCalendar,
  readPublicCover,
  writeSitemap,
} from '../../modules/sharing/index.js';
import { queryParameter } from './query-parameter.js';

function sendCalendar(calendar: string | null, response: Response, next: NextFunction): void {
  if (calendar === null) next({ status: 404 });
  else
    response
      .type('text/calendar')
      .set({ 'Cache-Control': 'private, no-cache', 'X-Robots-Tag': 'noindex' })
      .send(calendar);
}

/** What calendars and crawlers fetch. None of them signs in. */
export function sharingRoutes(services: Services): Router {
  const visitor = (): Context => new Context(services);
  return Router()
    .get('/events/:id/calendar.ics', async (request, response, next) => {
      sendCalendar(
        await readEventCalendar(visitor(), request.params.id, queryParameter(request, 'key')),
        response,
        next,
      );
    })
    .get('/calendar/:key/coulisses.ics', async (request, response, next) => {
      sendCalendar(await readCalendarFeed(visitor(), request.params.key), response, next);
    })
    .get('/events/:id/cover.jpg', async (request, response, next) => {
      const cover = await readPublicCover(visitor(), request.params.id);
      const headers = { 'Cache-Control': 'no-cache', 'Cross-Origin-Resource-Policy': 'cross-origin' };
      if (cover) response.type(cover.contentType).set(headers).send(cover.bytes);
      else next({ status: 404 });
    })
    .get('/sitemap.xml', async (_request, response) => {
      response.type('xml').send(await writeSitemap(visitor()));
    })
    .get('/robots.txt', (_request, response) => {
      response
        .type('text')
        .send(`User-agent: *\nAllow: /\nSitemap: ${services.config.publicUrl}/sitemap.xml\n`);
    });
}
