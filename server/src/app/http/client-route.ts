import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parse } from 'cookie';
import express, { type Request, type RequestHandler, Router } from 'express';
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
import { assetRoute } from './asset-route.js';
import { traceOf } from './observe-requests.js';

interface PublicPage {
  /** Its name in the client's build. */
  chunk: string;
  findPreview: (ctx: Context, id: string) => Promise<PagePreview | null>;
}

const readBuilt = (file: string): Promise<string> => readFile(join(CLIENT_DIRECTORY, file), 'utf8');

/** Replaces what stands between `<!--slot-->` and `<!--/slot-->`. */
function fill(page: string, slot: string, html: string): string {
  return page.replace(new RegExp(`<!--${slot}-->.*?<!--/${slot}-->`, 's'), () => html);
}

/** Otherwise the browser would learn of a page's scripts only once the application runs. */
async function renderPreloads(chunk: string): Promise<string> {
  const preloads = JSON.parse(await readBuilt('preloads.json')) as Record<string, string[]>;
  return (preloads[chunk] ?? [])
    .map((file) => `<link rel="modulepreload" fetchpriority="low" crossorigin href="/${file}" />`)
    .join('');
}

/** So that the first paint is already in the colours that the person chose. */
function withColorMode(page: string, request: Request): string {
  const mode = parse(request.get('cookie') ?? '')['color-mode'];
  return mode === 'dark' || mode === 'light' ? page.replace('<html', `<html class="${mode}"`) : page;
}

/** A page with no preview is the same for every address, so it tells nothing of a non-public event. */
function sendPage(services: Services, publicPage?: PublicPage): RequestHandler {
  return async (request, response) => {
    let page = withColorMode(await readBuilt('index.html'), request);
    try {
      // Not a route parameter, which Express would refuse when it cannot decode it.
      const id = request.path.split('/')[2] ?? '';
      const ctx = new Context(services);
      const preview = await publicPage?.findPreview(ctx, id);
      if (publicPage && preview) {
        const site = await readSiteSettings(ctx, ['name', 'isDemo']);
        page = fill(page, 'head', renderHead(preview, services.config.publicUrl, site.name));
        page = fill(page, 'preloads', await renderPreloads(publicPage.chunk));
        page = fill(page, 'body', renderBody(preview, site));
      } else response.set('X-Robots-Tag', 'noindex');
    } catch (error) {
      // The application still loads, and shows the failure with a way to retry.
      logError(services.log, 'page preview failed', error, traceOf(response));
      response.status(503);
    }
    response.set('Cache-Control', 'no-cache').vary('Cookie').type('html').send(page);
  };
}

/** An installed application bears the site's name. */
function sendManifest(services: Services): RequestHandler {
  return async (_request, response) => {
    const built = JSON.parse(await readBuilt('manifest.webmanifest')) as object;
    const { name } = await readSiteSettings(new Context(services), ['name']);
    response
      .set('Cache-Control', 'no-cache')
      .type('application/manifest+json')
      .json({ ...built, name, short_name: name });
  };
}

/** The built client. Any path that does not name a file gets its page, whose router takes over. */
export function clientRoute(services: Services): Router {
  return Router()
    .use('/assets', assetRoute(services.config.dataDir))
    .get('/manifest.webmanifest', sendManifest(services))
    .use(express.static(CLIENT_DIRECTORY, { index: false }))
    .get('/', sendPage(services, { chunk: 'home-page', findPreview: previewHome }))
    .get('/events', sendPage(services, { chunk: 'events-page', findPreview: previewEventList }))
    .get(/^\/events\/[^/]+\/?$/, sendPage(services, { chunk: 'event-page', findPreview: previewEvent }))
    .get('/faq', sendPage(services, { chunk: 'faq-page', findPreview: previewFaq }))
    .get(/^(?!.*\.\w{2,5}$)/, sendPage(services));
}
