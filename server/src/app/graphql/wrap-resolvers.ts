import { MapperKind, mapSchema } from '@graphql-tools/utils';
import {
  defaultFieldResolver,
  type GraphQLFieldConfig,
  type GraphQLFieldResolver,
  type GraphQLSchema,
} from 'graphql';
import type { RequestContext } from '../../kernel/request-context.js';

export type Resolve = GraphQLFieldResolver<unknown, RequestContext, unknown>;

export interface SchemaField {
  typeName: string;
  fieldName: string;
  config: GraphQLFieldConfig<unknown, RequestContext>;
}

/** Replaces each field's resolver by what `wrap` makes of it. */
export function wrapResolvers(
  schema: GraphQLSchema,
  wrap: (resolve: Resolve, field: SchemaField) => Resolve,
): GraphQLSchema {
  return mapSchema(schema, {
    [MapperKind.OBJECT_FIELD]: (config: SchemaField['config'], fieldName, typeName) => ({
      ...config,
      resolve: wrap(config.resolve ?? defaultFieldResolver, { typeName, fieldName, config }),
    }),
  });
}
