import { readFileSync } from 'node:fs';
import { makeExecutableSchema } from '@graphql-tools/schema';
import { GraphQLScalarType, type GraphQLSchema } from 'graphql';
import { GraphQLDateTimeISO } from 'graphql-scalars';
import { buildSchemaSync, createResolversMap, type NonEmptyArray } from 'type-graphql';
import { SCHEMA_FILE } from '../../kernel/paths.js';
import { product } from '../modules.js';
import { restrictApiTokens } from './api-token-guard.js';
import { enforceAuth } from './auth-directive.js';
import { closeDuringMaintenance } from './maintenance-guard.js';
import { chargeCosts } from './query-limits.js';
import { renewViewerAfterMutations } from './viewer.js';
import { wrapResolvers } from './wrap-resolvers.js';

const DateTime = new GraphQLScalarType({
  ...GraphQLDateTimeISO.toConfig(),
  name: 'DateTime',
  description: null,
});

export function readTypeDefs(): string {
  return readFileSync(SCHEMA_FILE, 'utf8');
}

/** The schema that the TypeGraphQL classes describe. Only its resolvers are served. */
export function buildClassSchema(): GraphQLSchema {
  return buildSchemaSync({
    resolvers: product.resolvers as NonEmptyArray<new () => object>,
    scalarsMap: [{ type: Date, scalar: DateTime }],
    validate: false,
    // It only lends its resolvers, and the drift check compares it with the file.
    skipCheck: true,
  });
}

export function buildExecutableSchema(typeDefs = readTypeDefs()): GraphQLSchema {
  const resolvers = createResolversMap(buildClassSchema());
  return wrapResolvers(makeExecutableSchema({ typeDefs, resolvers, updateResolversInPlace: true }), [
    renewViewerAfterMutations,
    chargeCosts,
    enforceAuth(product.scopes),
    restrictApiTokens,
    closeDuringMaintenance,
  ]);
}
