import { getNamedType, isObjectType } from 'graphql';

export { schema } from '../harness/document-of.js';

export function fieldsOf(type) {
  return Object.values(type.getFields());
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
