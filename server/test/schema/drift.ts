import { buildSchema, isEnumType, isInputObjectType, isObjectType } from 'graphql';
import { buildClassSchema } from '../../src/app/graphql/executable-schema.js';

/** They only type the arguments of `@auth`, which lives in the file alone. */
const FILE_ONLY = /^(Rule|Area)\b/;

function signatures(schema) {
  const typed = ({ name, type, defaultValue }) =>
    `${name}: ${type}${defaultValue === undefined ? '' : ` = ${JSON.stringify(defaultValue)}`}`;
  return Object.values(schema.getTypeMap())
    .flatMap((type) => {
      if (isEnumType(type)) return type.getValues().map(({ name }) => `${type}.${name}`);
      if (!isObjectType(type) && !isInputObjectType(type)) return type.name;
      return Object.values(type.getFields()).flatMap((field) => [
        `${type}.${typed(field)}`,
        ...(field.args ?? []).map((argument) => `${type}.${field.name}(${typed(argument)})`),
      ]);
    })
    .filter((line) => !FILE_ONLY.test(line));
}

/** Each type, field, argument, nullability or default on which the file and the classes differ. */
export function findDrift(typeDefs: string) {
  const inFile = signatures(buildSchema(typeDefs));
  const inClasses = signatures(buildClassSchema());
  return [
    ...inFile.filter((line) => !inClasses.includes(line)).map((line) => `only in schema.graphql: ${line}`),
    ...inClasses.filter((line) => !inFile.includes(line)).map((line) => `only in the classes: ${line}`),
  ];
}
