import { getDirectiveValues, getNamedType, isObjectType } from 'graphql';
import { schema } from '../harness/document-of.js';

export { schema };

export function fieldsOf(type) {
  return Object.values(type.getFields());
}

/** The arguments of a field's own `@auth`. */
export function ruleOf(field) {
  return getDirectiveValues(schema.getDirective('auth'), field.astNode) as {
    requires: string[];
    permission?: string;
  };
}

/** The object type that a field leads to, or null for a leaf. */
export function targetOf(field) {
  const type = getNamedType(field.type);
  return isObjectType(type) ? type : null;
}

/** `nest(['event(id: 1)', 'characters'], 'name')` is `{ event(id: 1) { characters { name } } }`. */
export function nest(path: string[], selection: string) {
  return `{ ${path.reduceRight((inner, step) => `${step} { ${inner} }`, selection)} }`;
}

/** Every value found at `path` in a response, through lists. */
export function valuesAt(data, path: string[]) {
  return path.reduce(
    (values, step) => values.flatMap((value) => value[step.replace(/\(.*/s, '')] ?? []),
    data ? [data] : [],
  );
}
