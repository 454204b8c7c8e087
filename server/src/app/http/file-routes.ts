import { promisify } from 'node:util';
import express, {
  type ErrorRequestHandler,
  type Request,
  type RequestHandler,
  type Response,
  Router,
} from 'express';
import { Context, type Services } from '../../kernel/context.js';
import { propertyOf, Refusal } from '../../kernel/errors.js';
import { LIMITS } from '../../kernel/limits.js';
import { requireTeamRights, setCover } from '../../modules/events/index.js';
import { openSignedFile, refuseLargeUpload, type Upload } from '../../modules/files/index.js';
import { setAvatar } from '../../modules/people/index.js';
import { openStoryFile, uploadAttachment, uploadPicture, uploadSheet } from '../../modules/story/index.js';
import { importArchive, storeImportFile } from '../../modules/transfer/index.js';
import { refuseReadOnlyToken } from '../graphql/api-token-guard.js';
import { openRequest } from './open-request.js';
import { queryParameter } from './query-parameter.js';

async function readUpload(
  request: Request,
  response: Response,
  limit: number = LIMITS.uploadBytes,
): Promise<Upload> {
  const readBody = promisify(express.raw({ type: () => true, limit }));
  const name = queryParameter(request, 'name').slice(0, LIMITS.titleLength) || 'sans nom';
  await readBody(request, response).catch((error: unknown) => {
    if (propertyOf(error, 'status') !== '413') throw error;
    throw refuseLargeUpload(name, limit);
  });
  return { name, bytes: Buffer.isBuffer(request.body) ? request.body : Buffer.alloc(0) };
}

const STATUS_BY_CODE: Record<string, number> = {
  UNAUTHORIZED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  LIMIT_REACHED: 413,
  MAINTENANCE: 503,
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

/** Checks the viewer's rights, then reads the upload, and returns the id of what it made. */
type Store = (ctx: Context, id: string, read: () => Promise<Upload>) => Promise<string>;

export function fileRoutes(services: Services): Router {
  const storing =
    (store: Store, limit?: number): RequestHandler<{ id: string }> =>
    async (request, response) => {
      const ctx = await openRequest(services, request, response);
      refuseReadOnlyToken(ctx);
      response.json({ id: await store(ctx, request.params.id, () => readUpload(request, response, limit)) });
    };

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
      await requireTeamRights(ctx, request.params.id, 'ORGANIZER', undefined, 'events.moderate');
      await setCover(ctx, request.params.id, await readUpload(request, response));
      response.status(204).end();
    })
    .put(
      '/uploads/events/:id/import',
      storing(async (ctx, id, read) => {
        await requireTeamRights(ctx, id, 'ORGANIZER', 'PARTICIPANTS');
        return storeImportFile(ctx, id, await read());
      }),
    )
    .put('/uploads/events/:id/picture', storing(uploadPicture))
    .put('/uploads/events/:id/sheet', storing(uploadSheet))
    .put(
      '/uploads/characters/:id/attachment',
      storing((ctx, id, read) => uploadAttachment(ctx, 'characters', id, read)),
    )
    .put(
      '/uploads/factions/:id/attachment',
      storing((ctx, id, read) => uploadAttachment(ctx, 'factions', id, read)),
    )
    .put(
      '/uploads/documents/:id/attachment',
      storing((ctx, id, read) => uploadAttachment(ctx, 'documents', id, read)),
    )
    .put(
      '/uploads/archive',
      storing((ctx, _id, read) => importArchive(ctx, read), LIMITS.archiveBytes),
    )
    .get('/story-files/:id', async (request, response) => {
      const file = await openStoryFile(await openRequest(services, request, response), request.params.id);
      response.attachment(file.name).type(file.contentType).send(file.bytes);
    })
    .use(answerRefusal);
}
