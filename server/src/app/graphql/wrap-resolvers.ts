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
  schema: GraphQLSchema;
  typeName: string;
  fieldName: string;
  config: GraphQLFieldConfig<unknown, RequestContext>;
}

export type Wrapper = (resolve: Resolve, field: SchemaField) => Resolve;

/** Wraps each field's resolver, the first wrapper innermost. In one pass, since each pass copies the schema. */
export function wrapResolvers(schema: GraphQLSchema, wrappers: Wrapper[]): GraphQLSchema {
  return mapSchema(schema, {
    [MapperKind.OBJECT_FIELD]: (config: SchemaField['config'], fieldName, typeName) => ({
      ...config,
      resolve: wrappers.reduce<Resolve>(
        (resolve, wrap) => wrap(resolve, { schema, typeName, fieldName, config }),
        config.resolve ?? defaultFieldResolver,
      ),
    }),
  });
}
