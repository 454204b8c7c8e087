import { type Request, type RequestHandler, Router } from 'express';
import type { Context, Services } from '../../kernel/context.js';
import type { Download } from '../../kernel/download.js';
import { answerRefusal } from './file-routes.js';
import { openRequest } from './open-request.js';

/** Checks the viewer's right to it, then makes the file. */
type MakeDownload = (ctx: Context, id: string, request: Request) => Promise<Download>;

export function downloadRoutes(services: Services): Router {
  const serve =
    (make: MakeDownload): RequestHandler<{ id: string }> =>
    async (request, response) => {
      const ctx = await openRequest(services, request, response);
      ctx.requireViewer();
      const { name, contentType, bytes } = await make(ctx, request.params.id, request);
      response.attachment(name).type(contentType).set('Cache-Control', 'private, no-store').send(bytes);
    };
  // One line for each: .get('/downloads/events/:id/archive', serve(exportArchive))
  return Router().use(answerRefusal);
}
