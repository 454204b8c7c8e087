import { isNonNullType } from 'graphql';
import { fieldsOf, nest, schema, targetOf, valuesAt } from './walk.js';

function selectionOf(field) {
  const target = targetOf(field);
  return target ? `${field.name} { __typename ${target.getFields().id ? 'id' : ''} }` : field.name;
}

/**
 * Reads every field of every object that `client` can reach, following an edge for as long as it leads to
 * something new. `entries` gives the ways in: for each root field that takes arguments, lists of them.
 * Returns all that the server said, errors included, and each field that gave a value, with its way in.
 */
export async function crawl(client, entries: Record<string, string[]>) {
  const answers = [];
  const reads = [];
  const seen = new Set<string>();
  const queue = fieldsOf(schema.getQueryType()).flatMap((field) => {
    if (field.args.length > 0 && !entries[field.name])
      throw new Error(`No arguments for Query.${field.name}`);
    const steps = entries[field.name]?.map((args) => `${field.name}(${args})`) ?? [field.name];
    return steps.map((step) => ({ path: [step], type: targetOf(field) }));
  });

  async function read(path, type, fields) {
    const { data, errors = [] } = await client.attempt(nest(path, fields.map(selectionOf).join(' ')));
    answers.push(JSON.stringify({ data, errors }));
    const unexpected = errors.find(
      ({ extensions }) => !['FORBIDDEN', 'UNAUTHORIZED'].includes(extensions.code),
    );
    if (unexpected) throw new Error(`${path.join(' > ')}: ${JSON.stringify(unexpected)}`);

    // A denied non-null field takes its neighbours down with it, so each is then asked alone.
    const hidesNeighbours = ({ path: at }) => isNonNullType(type.getFields()[at.at(-1)]?.type);
    if (fields.length > 1 && errors.some(hidesNeighbours)) {
      for (const field of fields) await read(path, type, [field]);
      return;
    }
    for (const field of fields) {
      const values = valuesAt(data, [...path, field.name]);
      if (values.length > 0) reads.push({ entry: path[0], field: `${type.name}.${field.name}` });
      if (!targetOf(field)) continue;
      const keys = values.map(({ __typename, id }) => `${__typename}:${id ?? `${path[0]}/${path.at(-1)}`}`);
      if (keys.some((key) => !seen.has(key)))
        queue.push({ path: [...path, field.name], type: targetOf(field) });
      for (const key of keys) seen.add(key);
    }
  }

  for (const { path, type } of queue) await read(path, type, fieldsOf(type));
  return { text: answers.join('\n'), reads };
}
