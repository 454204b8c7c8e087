let serial = 0;

/** No two sentences are alike, so the checker finds no repeated secret. */
const sentence = () => `Phrase ${++serial} du double.`;

/** The labels listed after the story, which are those that the step is about. */
const askedIn = (prompt: string) => [...prompt.matchAll(/^- ([PF]\d+) /gm)].map(([, label]) => label);
const knownIn = (prompt: string, pattern: RegExp) => [...prompt.matchAll(pattern)].map(([, label]) => label);

function anyValue(schema) {
  if (schema.anyOf || schema.type.includes('null')) return null;
  if (schema.enum) return schema.enum[0];
  if (schema.type === 'object')
    return Object.fromEntries(Object.entries(schema.properties).map(([name, one]) => [name, anyValue(one)]));
  return { array: () => [anyValue(schema.items)], boolean: () => false, number: () => 45, string: sentence }[
    schema.type
  ]();
}

/** A valid reply to any step's request, as `{ json }`: for `answer` in the model double. */
export function authorReply({ prompt, schema }) {
  const json = anyValue(schema);
  const asked = askedIn(prompt);
  const cast = knownIn(prompt, /^(P\d+) /gm);
  const [faction = null] = knownIn(prompt, /^Faction (F\d+) /gm);
  const count = Number(/Nombre\s: (\d+)/.exec(prompt)?.[1] ?? 1);
  const many = (name, rows) => rows.map((row) => ({ ...anyValue(schema.properties[name].items), ...row }));
  const otherThan = (label) => cast[(cast.indexOf(label) + 1) % cast.length];
  const parts = asked.map((character) => ({
    character,
    text: `Parlez à @${otherThan(character)}. ${sentence()}`,
  }));
  const named = (noun) => Array.from({ length: count }, () => ({ name: `${noun} ${++serial}` }));
  const lists = {
    factions: () => many('factions', named('Guilde')),
    goals: () =>
      many(
        'goals',
        asked.map((ref) => ({ ref })),
      ),
    characters: () =>
      many(
        'characters',
        named('Figure').map((one) => ({ ...one, faction })),
      ),
    backstories: () =>
      many(
        'backstories',
        asked.map((ref) => ({ ref })),
      ),
    relationships: () =>
      many(
        'relationships',
        asked.map((one) => ({ characterA: one, characterB: otherThan(one) })),
      ),
    parts: () => parts,
    intrigues: () => many('intrigues', [{ parts }]),
    joining: () => [],
    timeline: () =>
      many(
        'timeline',
        [1, 2, 3].map(() => ({
          characters: cast.slice(0, 1),
          place: knownIn(prompt, /^Lieu (L\d+) /gm)[0] ?? null,
        })),
      ),
  };
  for (const name of Object.keys(json)) if (name in lists) json[name] = lists[name]();
  return { json };
}
