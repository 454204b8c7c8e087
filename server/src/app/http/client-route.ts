import { join } from 'node:path';
import express, { Router } from 'express';
import { CLIENT_DIRECTORY } from '../../kernel/paths.js';

/** The built client. Any path that does not name a file gets its page, whose router takes over. */
export function clientRoute(): Router {
  const hashedAssets = { immutable: true, maxAge: '1y', fallthrough: false };
  return Router()
    .use('/assets', express.static(join(CLIENT_DIRECTORY, 'assets'), hashedAssets))
    .use(express.static(CLIENT_DIRECTORY, { index: false }))
    .get(/^(?!.*\.\w{2,5}$)/, (_request, response) => {
      response.sendFile('index.html', { root: CLIENT_DIRECTORY, headers: { 'Cache-Control': 'no-cache' } });
    });
}
