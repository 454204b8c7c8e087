import { pipeline } from 'node:stream/promises';
import { type Request, type RequestHandler, Router } from 'express';
import type { Services } from '../../kernel/context.js';
import type { Download } from '../../kernel/download.js';
import { propertyOf } from '../../kernel/errors.js';
import type { RequestContext } from '../../kernel/request-context.js';
import { downloadBackup } from '../../modules/administration/index.js';
import { printReceipt } from '../../modules/payments/index.js';
import {
  printAllSheets,
  printBook,
  printCards,
  printDocument,
  printEnvelopes,
  printHeldSheet,
  printPreview,
  printProgramme,
  printProgrammes,
  zipSheets,
} from '../../modules/printing/index.js';
import { exportArchive } from '../../modules/transfer/index.js';
import { logError } from '../log-error.js';
import { answerRefusal } from './file-routes.js';
import { openRequest } from './open-request.js';

/** Checks the viewer's right to it, then makes the file. */
type MakeDownload = (ctx: RequestContext, id: string, request: Request) => Promise<Download>;

export function downloadRoutes(services: Services): Router {
  const serve =
    (make: MakeDownload): RequestHandler<{ id: string }> =>
    async (request, response) => {
      const ctx = await openRequest(services, request, response);
      ctx.requireViewer();
      const { name, contentType, bytes } = await make(ctx, request.params.id, request);
      response.attachment(name).type(contentType).set('Cache-Control', 'private, no-store');
      if (Buffer.isBuffer(bytes)) {
        response.send(bytes);
        return;
      }
      // A failure cuts the connection, so that half a file is never taken for the whole.
      await pipeline(bytes, response).catch((error: unknown) => {
        const wasCancelled = propertyOf(error, 'code') === 'ERR_STREAM_PREMATURE_CLOSE';
        if (!wasCancelled) logError(services.log, 'download failed', error, ctx.trace);
      });
    };
  return Router()
    .get('/downloads/sheets/:id.pdf', serve(printHeldSheet))
    .get(
      '/downloads/characters/:id.pdf',
      serve((ctx, id, { query }) => printPreview(ctx, id, query)),
    )
    .get('/downloads/documents/:id.pdf', serve(printDocument))
    .get('/downloads/registrations/:id/programme.pdf', serve(printProgramme))
    .get('/downloads/receipts/:id.pdf', serve(printReceipt))
    .get('/downloads/events/:id/sheets.pdf', serve(printAllSheets))
    .get('/downloads/events/:id/sheets.zip', serve(zipSheets))
    .get('/downloads/events/:id/book.pdf', serve(printBook))
    .get('/downloads/events/:id/cards.pdf', serve(printCards))
    .get('/downloads/events/:id/envelopes.pdf', serve(printEnvelopes))
    .get('/downloads/events/:id/programmes.pdf', serve(printProgrammes))
    .get('/downloads/events/:id/archive', serve(exportArchive))
    .get('/downloads/backups/:id', serve(downloadBackup))
    .use(answerRefusal);
}
