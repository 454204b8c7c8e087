import { isNonNullType } from 'graphql';
import { fieldsOf, nest, schema, targetOf, valuesAt } from './walk.js';

const isRequired = ({ type, defaultValue }) => isNonNullType(type) && defaultValue === undefined;

function selectionOf({ field, step }) {
  const target = targetOf(field);
  return target ? `${step} { __typename ${target.getFields().id ? 'id' : ''} }` : step;
}

/**
 * Reads every field of every object that `client` can reach, following an edge for as long as it leads to
 * something new. `argumentLists` gives, for a field that takes arguments, each way to call it.
 * Returns all that the server said, errors included, and each field that gave a value, with its way in.
 */
export async function crawl(client, argumentLists: Record<string, string[]>) {
  const answers = [];
  const reads = [];
  const seen = new Set<string>();
  const queue = [];

  function callsOf(type) {
    return fieldsOf(type).flatMap((field) => {
      const lists = argumentLists[`${type.name}.${field.name}`];
      if (!lists && field.args.some(isRequired))
        throw new Error(`No arguments for ${type.name}.${field.name}`);
      return (lists?.map((list) => `${field.name}(${list})`) ?? [field.name]).map((step) => ({
        field,
        step,
      }));
    });
  }

  async function read(path, type, calls) {
    const { data, errors = [] } = await client.attempt(nest(path, calls.map(selectionOf).join(' ')));
    answers.push(JSON.stringify({ data, errors }));
    const unexpected = errors.find(
      ({ extensions }) => !['FORBIDDEN', 'UNAUTHORIZED', 'NOT_FOUND'].includes(extensions.code),
    );
    if (unexpected) throw new Error(`${path.join(' > ')}: ${JSON.stringify(unexpected)}`);

    // A denied non-null field takes its neighbours down with it, so each is then asked alone.
    const hidesNeighbours = ({ path: at }) => isNonNullType(type.getFields()[at.at(-1)]?.type);
    if (calls.length > 1 && errors.some(hidesNeighbours)) {
      for (const call of calls) await read(path, type, [call]);
      return;
    }
    for (const { field, step } of calls) {
      const next = [...path, step];
      const values = valuesAt(data, next);
      if (values.length > 0) reads.push({ entry: next[0], field: `${type.name}.${field.name}` });
      if (!targetOf(field)) continue;
      const keys = values.map(({ __typename, id }) => `${__typename}:${id ?? `${next[0]}/${path.at(-1)}`}`);
      if (keys.some((key) => !seen.has(key))) queue.push({ path: next, type: targetOf(field) });
      for (const key of keys) seen.add(key);
    }
  }

  // One way in at a time, each to its end, so that what the events lead to is credited to them.
  const query = schema.getQueryType();
  const entries = callsOf(query).sort(
    (a, b) => Number(b.field.name === 'event') - Number(a.field.name === 'event'),
  );
  for (const entry of entries) {
    await read([], query, [entry]);
    while (queue.length > 0) {
      const { path, type } = queue.shift();
      await read(path, type, callsOf(type));
    }
  }
  return { text: answers.join('\n'), reads };
}
