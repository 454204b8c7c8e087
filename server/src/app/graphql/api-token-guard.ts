import { getDirective } from '@graphql-tools/utils';
import { forbidden } from '../../kernel/errors.js';
import type { RequestContext } from '../../kernel/request-context.js';
import type { Wrapper } from './wrap-resolvers.js';

export function refuseReadOnlyToken(ctx: RequestContext): void {
  if (ctx.identity?.apiToken?.canWrite === false) throw forbidden('Ce jeton d’API est en lecture seule.');
}

/** Narrows what an API token may do, on top of its owner's rights. */
export const restrictApiTokens: Wrapper = (resolve, { schema, typeName, config }) => {
  const isSessionOnly = getDirective(schema, config, 'sessionOnly') !== undefined;
  if (!isSessionOnly && typeName !== 'Mutation') return resolve;
  return (source, args, ctx, info) => {
    if (isSessionOnly && ctx.identity?.apiToken) throw forbidden('Un jeton d’API ne donne pas accès à ceci.');
    refuseReadOnlyToken(ctx);
    return resolve(source, args, ctx, info);
  };
};
