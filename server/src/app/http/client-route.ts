import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import express, { type RequestHandler, Router } from 'express';
import { listKeptReleases } from '../../adapters/kept-releases.js';
import { Context, type Services } from '../../kernel/context.js';
import { CLIENT_DIRECTORY } from '../../kernel/paths.js';
import { readSiteSettings } from '../../modules/settings/index.js';
import {
  type PagePreview,
  previewEvent,
  previewEventList,
  previewFaq,
  previewHome,
  renderBody,
  renderHead,
} from '../../modules/sharing/index.js';
import { logError } from '../log-error.js';
import { traceOf } from './observe-requests.js';

type Preview = (ctx: Context, id: string) => Promise<PagePreview | null>;

/** Replaces what stands between `<!--slot-->` and `<!--/slot-->`. */
function fill(page: string, slot: string, html: string): string {
  return page.replace(new RegExp(`<!--${slot}-->.*?<!--/${slot}-->`, 's'), () => html);
}

/** A page with no preview is the same for every address, so it tells nothing of a non-public event. */
function sendPage(services: Services, findPreview?: Preview): RequestHandler {
  return async (request, response) => {
    let page = await readFile(join(CLIENT_DIRECTORY, 'index.html'), 'utf8');
    try {
      // Not a route parameter, which Express would refuse when it cannot decode it.
      const id = request.path.split('/')[2] ?? '';
      const ctx = new Context(services);
      const preview = await findPreview?.(ctx, id);
      if (preview) {
        const { name } = await readSiteSettings(ctx, ['name']);
        page = fill(page, 'head', renderHead(preview, services.config.publicUrl, name));
        page = fill(page, 'body', renderBody(preview));
      } else response.set('X-Robots-Tag', 'noindex');
    } catch (error) {
      // The application still loads, and shows the failure with a way to retry.
      logError(services.log, 'page preview failed', error, traceOf(response));
      response.status(503);
    }
    response.set('Cache-Control', 'no-cache').type('html').send(page);
  };
}

const hashedAssets = (directory: string): RequestHandler =>
  express.static(directory, { immutable: true, maxAge: '1y' });

function earlierAssets(dataDir: string): RequestHandler {
  return async (request, response, next) => {
    const releases = (await listKeptReleases(dataDir)).map(hashedAssets);
    const notFound: RequestHandler = () => next({ status: 404 });
    Router().use(...releases, notFound)(request, response, next);
  };
}

/** The built client. Any path that does not name a file gets its page, whose router takes over. */
export function clientRoute(services: Services): Router {
  return Router()
    .use('/assets', hashedAssets(join(CLIENT_DIRECTORY, 'assets')), earlierAssets(services.config.dataDir))
    .use(express.static(CLIENT_DIRECTORY, { index: false }))
    .get('/', sendPage(services, previewHome))
    .get('/events', sendPage(services, previewEventList))
    .get(/^\/events\/[^/]+\/?$/, sendPage(services, previewEvent))
    .get('/faq', sendPage(services, previewFaq))
    .get(/^(?!.*\.\w{2,5}$)/, sendPage(services));
}
