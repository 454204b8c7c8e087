import { GraphQLError, type GraphQLSchema } from 'graphql';
import { typeset } from '../../kernel/french.js';
import type { RequestContext } from '../../kernel/request-context.js';
import { readAccessToken } from '../../modules/accounts/index.js';
import { loadViewer } from '../../modules/roles/index.js';
import { wrapResolvers } from './wrap-resolvers.js';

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
  ctx.identity = await readAccessToken(ctx, authorization.replace(/^Bearer /i, ''));
  await renewViewer(ctx);
  if (!ctx.viewer) {
    throw new GraphQLError(typeset('Votre session a expiré : reconnectez-vous.'), {
      extensions: { code: 'UNAUTHORIZED', http: { status: 401 } },
    });
  }
}

/** A mutation can change who the viewer is and what they may see, so its result is read with fresh eyes. */
export function renewViewerAfterMutations(schema: GraphQLSchema): GraphQLSchema {
  return wrapResolvers(schema, (resolve, { typeName }) => {
    if (typeName !== 'Mutation') return resolve;
    return async (source, args, ctx, info) => {
      const result = await resolve(source, args, ctx, info);
      await renewViewer(ctx);
      return result;
    };
  });
}
