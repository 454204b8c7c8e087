import { Refusal } from '../../kernel/errors.js';
import type { RequestContext } from '../../kernel/request-context.js';
import { API_TOKEN_PREFIX, readAccessToken, readApiToken } from '../../modules/accounts/index.js';
import { loadViewer } from '../../modules/roles/index.js';
import type { Wrapper } from './wrap-resolvers.js';

async function renewViewer(ctx: RequestContext): Promise<void> {
  ctx.loaders.clear();
  ctx.viewer = ctx.identity && (await loadViewer(ctx, ctx.identity));
}

/**
 * A token that no longer works fails the whole request instead of making it a visitor's. Nothing has run
 * by then, so the client can refresh and send it again.
 */
export async function authenticate(ctx: RequestContext, authorization: string | undefined): Promise<void> {
  if (!authorization) return;
  const token = authorization.replace(/^Bearer /i, '');
  const isApiToken = token.startsWith(API_TOKEN_PREFIX);
  ctx.identity = await (isApiToken ? readApiToken : readAccessToken)(ctx, token);
  await renewViewer(ctx);
  if (!ctx.viewer) {
    const reason = isApiToken
      ? 'Ce jeton d’API a expiré ou a été révoqué.'
      : 'Votre session a expiré : reconnectez-vous.';
    throw new Refusal('UNAUTHORIZED', reason);
  }
}

/** A mutation can change who the viewer is and what they may see, so its result is read with fresh eyes. */
export const renewViewerAfterMutations: Wrapper = (resolve, { typeName }) => {
  if (typeName !== 'Mutation') return resolve;
  return async (source, args, ctx, info) => {
    const result = await resolve(source, args, ctx, info);
    await renewViewer(ctx);
    return result;
  };
};
