import { diffArrays } from 'diff';

/** The items from `from` up to `to` give way to `added`, which starts at `at` in the new list. */
export interface Edit {
  from: number;
  to: number;
  at: number;
  added: string[];
}

export function listEdits(before: string[], after: string[]): Edit[] {
  const edits: Edit[] = [];
  let [from, at] = [0, 0];
  let open: Edit | undefined;
  for (const { added, removed, value } of diffArrays(before, after)) {
    if (!added && !removed) open = undefined;
    else if (!open) edits.push((open = { from, to: from, at, added: [] }));
    if (!added) from += value.length;
    if (!removed) at += value.length;
    if (open) open.to = from;
    if (added) open?.added.push(...value);
  }
  return edits;
}
