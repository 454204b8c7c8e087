import { mergeParagraphs } from './merge-paragraphs';

type Tree = Record<string, unknown>;

const isTree = (value: unknown): value is Tree => typeof value === 'object' && value !== null;

// The server trims texts and is not sent a list's empty items.
function essence(_: string, value: unknown): unknown {
  if (typeof value === 'string') return value.trim();
  return Array.isArray(value) ? value.filter((item) => item !== '') : value;
}

export function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one, essence) === JSON.stringify(other, essence);
}

/** Their list, less what I took out and plus what I put in. An item that we both rewrote comes twice. */
function mergeLists(base: unknown[], mine: unknown[], theirs: unknown[]): unknown[] {
  const has = (list: unknown[], item: unknown): boolean => list.some((other) => isSame(other, item));
  return [
    ...theirs.filter((item) => has(mine, item) || !has(base, item)),
    ...mine.filter((item) => !has(base, item) && !has(theirs, item)),
  ];
}

/** Joins two edits of `base`. Where both changed one value, or one paragraph of a text, it keeps mine, and lists the path in `clashes`. */
export function mergeVersions<Values>(versions: Record<'base' | 'mine' | 'theirs', Values>): {
  values: Values;
  clashes: string[];
} {
  const clashes: string[] = [];

  function merge(base: unknown, mine: unknown, theirs: unknown, path: string[]): unknown {
    if (isSame(theirs, base) || isSame(theirs, mine)) return mine;
    if (isSame(mine, base) && path.length > 0) return theirs;
    // Removed by one and rewritten by the other: the writing wins.
    if (mine === undefined || theirs === undefined) return mine ?? theirs;
    if (Array.isArray(base) && Array.isArray(mine) && Array.isArray(theirs)) {
      if (mine.length !== base.length || theirs.length !== base.length) return mergeLists(base, mine, theirs);
      return mine.map((item, index) => merge(base[index], item, theirs[index], [...path, String(index)]));
    }
    if (isTree(base) && isTree(mine) && isTree(theirs)) {
      const entries = Object.keys({ ...mine, ...theirs }).map((key) => [
        key,
        merge(base[key], mine[key], theirs[key], [...path, key]),
      ]);
      return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
    }
    if (mine === '' && base === undefined) return theirs;
    if (typeof base === 'string' && typeof mine === 'string' && typeof theirs === 'string') {
      const merged = mergeParagraphs(base, mine, theirs);
      if (merged !== undefined) return merged;
    }
    clashes.push(path.join('.'));
    return mine;
  }

  return { values: merge(versions.base, versions.mine, versions.theirs, []) as Values, clashes };
}
