import type { GridStoryFragment } from './intrigue-grid.generated';

export interface Workload {
  id: string;
  name: string;
  intrigues: number;
  relationships: number;
  /** No intrigue, or fewer than half as many as the median character. */
  hasTooLittle: boolean;
}

type Story = Pick<GridStoryFragment, 'characters' | 'relationships'> & {
  intrigues?: Pick<NonNullable<GridStoryFragment['intrigues']>[number], 'parts'>[] | null;
};

function tally(characters: { id: string }[]): (id: string) => number {
  const counts = new Map<string, number>();
  for (const { id } of characters) counts.set(id, (counts.get(id) ?? 0) + 1);
  return (id) => counts.get(id) ?? 0;
}

function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}

/** How much each character has to play. */
export function measureWorkloads({ characters, intrigues, relationships }: Story): Workload[] {
  const intriguesOf = tally((intrigues ?? []).flatMap(({ parts }) => parts.map((part) => part.character)));
  const relationshipsOf = tally((relationships ?? []).flatMap((tie) => [tie.characterA, tie.characterB]));
  const enough = Math.max(1, median(characters.map(({ id }) => intriguesOf(id))) / 2);
  return characters.map(({ id, name }) => ({
    id,
    name,
    intrigues: intriguesOf(id),
    relationships: relationshipsOf(id),
    hasTooLittle: intriguesOf(id) < enough,
  }));
}

export function byLeastToPlay(a: Workload, b: Workload): number {
  return a.intrigues - b.intrigues || a.relationships - b.relationships;
}
