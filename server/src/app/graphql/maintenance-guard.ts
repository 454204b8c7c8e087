import { getDirective } from '@graphql-tools/utils';
import { requireOpenSite } from '../../modules/settings/index.js';
import type { Wrapper } from './wrap-resolvers.js';

export const closeDuringMaintenance: Wrapper = (resolve, { schema, typeName, config }) => {
  const isOperation = typeName === 'Query' || typeName === 'Mutation';
  if (!isOperation || getDirective(schema, config, 'evenInMaintenance')) return resolve;
  return async (source, args, ctx, info) => {
    await requireOpenSite(ctx);
    return resolve(source, args, ctx, info);
  };
};
