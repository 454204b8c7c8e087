export function changedFields<Values extends object>(before: Values, after: Values): (keyof Values)[] {
  const names = Object.keys(before) as (keyof Values)[];
  return names.filter((name) => JSON.stringify(before[name]) !== JSON.stringify(after[name]));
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
