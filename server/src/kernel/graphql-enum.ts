import { registerEnumType } from 'type-graphql';

/** Declares a GraphQL enum whose values are their own names, in the API, the code and the database. */
export function graphqlEnum<const Value extends string>(
  name: string,
  values: readonly Value[],
): Record<Value, Value> {
  const members = Object.fromEntries(values.map((value) => [value, value])) as Record<Value, Value>;
  registerEnumType(members, { name });
  return members;
}
