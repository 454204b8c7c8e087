import { getDirective } from '@graphql-tools/utils';
import type { GraphQLSchema } from 'graphql';
import { requireOpenSite } from '../../modules/settings/index.js';
import { wrapResolvers } from './wrap-resolvers.js';

export function closeDuringMaintenance(schema: GraphQLSchema): GraphQLSchema {
  return wrapResolvers(schema, (resolve, { typeName, config }) => {
    const isOperation = typeName === 'Query' || typeName === 'Mutation';
    if (!isOperation || getDirective(schema, config, 'evenInMaintenance')) return resolve;
    return async (source, args, ctx, info) => {
      await requireOpenSite(ctx);
      return resolve(source, args, ctx, info);
    };
  });
}
