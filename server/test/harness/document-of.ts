import { buildSchema, getNamedType, isLeafType } from 'graphql';
import { readTypeDefs } from '../../src/app/graphql/executable-schema.js';

export const schema = buildSchema(readTypeDefs());

/** A query or mutation on one root field, with these arguments as its variables. */
export function documentOf(name: string, variables: object, selection = '__typename') {
  const mutation = schema.getMutationType().getFields()[name];
  const field = mutation ?? schema.getQueryType().getFields()[name];
  const args = field.args.filter((arg) => arg.name in variables);
  const list = (write) => (args.length > 0 ? `(${args.map(write)})` : '');
  return `${mutation ? 'mutation' : 'query'} ${list(({ name, type }) => `$${name}: ${type}`)} {
    ${name}${list(({ name }) => `${name}: $${name}`)} ${isLeafType(getNamedType(field.type)) ? '' : `{ ${selection} }`} }`;
}
