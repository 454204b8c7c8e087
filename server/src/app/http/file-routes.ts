import { promisify } from 'node:util';
import express, { type ErrorRequestHandler, type Request, type Response, Router } from 'express';
import { Context, type Services } from '../../kernel/context.js';
import { propertyOf, Refusal } from '../../kernel/errors.js';
import { LIMITS } from '../../kernel/limits.js';
import { requireCoverRights, setCover } from '../../modules/events/index.js';
import { openSignedFile, refuseUpload, type Upload } from '../../modules/files/index.js';
import { setAvatar } from '../../modules/people/index.js';
import { requireImportRights, storeImportFile } from '../../modules/transfer/index.js';
import { refuseReadOnlyToken } from '../graphql/api-token-guard.js';
import { openRequest } from './open-request.js';
import { queryParameter } from './query-parameter.js';

const readBody = promisify(express.raw({ type: () => true, limit: LIMITS.uploadBytes }));

async function readUpload(request: Request, response: Response): Promise<Upload> {
  const name = queryParameter(request, 'name').slice(0, LIMITS.titleLength) || 'sans nom';
  await readBody(request, response).catch((error: unknown) => {
    if (propertyOf(error, 'status') !== '413') throw error;
    throw refuseUpload('LIMIT_REACHED', name, `dépasse ${LIMITS.uploadBytes / 1e6}\u00a0Mo`);
  });
  return { name, bytes: Buffer.isBuffer(request.body) ? request.body : Buffer.alloc(0) };
}

const STATUS_BY_CODE: Record<string, number> = {
  UNAUTHORIZED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  LIMIT_REACHED: 413,
};

/** In the shape of a GraphQL refusal, so that clients read both alike. */
export const answerRefusal: ErrorRequestHandler = (error, _request, response, next) => {
  if (error instanceof Refusal) {
    const { message, extensions } = error;
    response.status(STATUS_BY_CODE[extensions.code] ?? 422).json({ errors: [{ message, extensions }] });
  } else {
    next(error);
  }
};

export function fileRoutes(services: Services): Router {
  return Router()
    .get('/files/:id', async (request, response, next) => {
      const file = await openSignedFile(
        new Context(services),
        request.params.id,
        queryParameter(request, 'key'),
      );
      if (file)
        response.type(file.contentType).set('Cache-Control', 'private, max-age=3600').send(file.bytes);
      else next({ status: 404 });
    })
    .put('/uploads/avatar', async (request, response) => {
      const ctx = await openRequest(services, request, response);
      // Before the body is read.
      ctx.requireViewer();
      refuseReadOnlyToken(ctx);
      await setAvatar(ctx, await readUpload(request, response));
      response.status(204).end();
    })
    .put('/uploads/events/:id/cover', async (request, response) => {
      const ctx = await openRequest(services, request, response);
      refuseReadOnlyToken(ctx);
      await requireCoverRights(ctx, request.params.id);
      await setCover(ctx, request.params.id, await readUpload(request, response));
      response.status(204).end();
    })
    .put('/uploads/events/:id/import', async (request, response) => {
      const ctx = await openRequest(services, request, response);
      refuseReadOnlyToken(ctx);
      await requireImportRights(ctx, request.params.id);
      response.json({
        id: await storeImportFile(ctx, request.params.id, await readUpload(request, response)),
      });
    })
    .use(answerRefusal);
}
