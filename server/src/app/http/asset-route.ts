import { join } from 'node:path';
import express, { type RequestHandler, Router } from 'express';
import expressStaticGzip from 'express-static-gzip';
import { listKeptReleases } from '../../adapters/kept-releases.js';
import { CLIENT_DIRECTORY } from '../../kernel/paths.js';
import { notFound } from './not-found.js';

/** A file's name holds a hash of its content. */
const FOR_EVER = { immutable: true, maxAge: '1y' };

function earlierAssets(dataDir: string): RequestHandler {
  return async (request, response, next) => {
    // Left by a compressed file that was listed at the start, and that an upgrade has since removed.
    for (const header of ['Content-Encoding', 'Content-Type']) response.removeHeader(header);
    const releases = (await listKeptReleases(dataDir)).map((release) => express.static(release, FOR_EVER));
    Router().use(...releases, notFound)(request, response, next);
  };
}

/** Scripts, styles and fonts: this release's as its build compressed them, then those of earlier ones. */
export function assetRoute(dataDir: string, client = CLIENT_DIRECTORY): Router {
  const current = expressStaticGzip(join(client, 'assets'), {
    enableBrotli: true,
    orderPreference: ['br'],
    index: false,
    serveStatic: FOR_EVER,
  });
  return Router()
    .get(/^\/[\w.-]+$/, current)
    .use(earlierAssets(dataDir));
}
