import type { Request, Response } from 'express';
import type { Services } from '../../kernel/context.js';
import { RequestContext } from '../../kernel/request-context.js';
import { requireOpenSite } from '../../modules/settings/index.js';
import { authenticate } from '../graphql/viewer.js';
import { callerOf } from './caller.js';
import { traceOf } from './observe-requests.js';

export async function identifyRequest(
  services: Services,
  request: Request,
  response: Response,
): Promise<RequestContext> {
  const ctx = new RequestContext(
    services,
    traceOf(response),
    callerOf(request, response, services.config),
    null,
  );
  await authenticate(ctx, request.get('authorization'));
  return ctx;
}

/** For uploads and downloads. In GraphQL, each operation says whether it works during maintenance. */
export async function openRequest(
  services: Services,
  request: Request,
  response: Response,
): Promise<RequestContext> {
  const ctx = await identifyRequest(services, request, response);
  await requireOpenSite(ctx);
  return ctx;
}
