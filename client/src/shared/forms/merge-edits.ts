export function changedFields<Values extends object>(before: Values, after: Values): (keyof Values)[] {
  const names = Object.keys(before) as (keyof Values)[];
  return names.filter((name) => JSON.stringify(before[name]) !== JSON.stringify(after[name]));
}

/** An edit sends only what it changed: a field holds no seconds, and would round an untouched time. */
export function pickChanges<Input extends object>(saved: Input, edited: Input): Partial<Input> {
  const entries = changedFields(saved, edited).map((name) => [name, edited[name]]);
  return Object.fromEntries(entries) as Partial<Input>;
}

/** Their version, with the fields that I changed since we both left `base`. */
export function mergeEdits<Values extends object>({
  base,
  mine,
  theirs,
}: Record<'base' | 'mine' | 'theirs', Values>): Values {
  const merged = { ...theirs };
  for (const name of changedFields(base, mine)) merged[name] = mine[name];
  return merged;
}
