import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { buildSchema, getOperationAST, getVariableValues, parse, validate } from 'graphql';
import { READY_QUERIES } from './ready-queries';

const schema = buildSchema(readFileSync('schema.graphql', 'utf8'));

test.each(READY_QUERIES)('$name and its variables fit the schema', ({ name, query, variables }) => {
  const document = parse(query);
  expect(validate(schema, document)).toEqual([]);

  const operation = getOperationAST(document);
  expect(operation?.name?.value).toBe(name);
  expect(getVariableValues(schema, operation?.variableDefinitions ?? [], variables)).toEqual({
    coerced: variables,
  });
});
