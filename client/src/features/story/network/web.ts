import type { NetworkStoryFragment, TieFragment } from './network.generated';

export interface Person {
  id: string;
  name: string;
  factions: { id: string; name: string; color: string; isSecret: boolean }[];
}

/** Characters, and the relationships between them. */
export interface Web {
  people: Person[];
  ties: TieFragment[];
}

const PALETTES = ['orange', 'teal', 'pink', 'blue', 'yellow', 'purple', 'green', 'red', 'cyan'];

/** Each shade stands out on paper and on ink. */
export function factionColor(rank: number): string {
  const shade = Math.floor(rank / PALETTES.length) % 2 === 0 ? 600 : 400;
  return `var(--chakra-colors-${PALETTES[rank % PALETTES.length]}-${shade})`;
}

export function toWeb({ characters, factions, relationships }: NetworkStoryFragment): Web {
  const people = new Map<string, Person>(characters.map(({ id, name }) => [id, { id, name, factions: [] }]));
  factions.forEach(({ id, name, members }, rank) => {
    for (const { character, isSecret } of members)
      people.get(character.id)?.factions.push({ id, name, isSecret, color: factionColor(rank) });
  });
  return among([...people.values()], relationships ?? []);
}

function among(people: Person[], ties: TieFragment[]): Web {
  const ids = new Set(people.map(({ id }) => id));
  return { people, ties: ties.filter((tie) => ids.has(tie.characterA.id) && ids.has(tie.characterB.id)) };
}

export function withinFaction({ people, ties }: Web, factionId: string): Web {
  return among(
    people.filter(({ factions }) => factions.some(({ id }) => id === factionId)),
    ties,
  );
}

export function involves({ characterA, characterB }: TieFragment, id: string): boolean {
  return characterA.id === id || characterB.id === id;
}

export function otherEnd({ characterA, characterB }: TieFragment, id: string): string {
  return characterA.id === id ? characterB.id : characterA.id;
}

export const pairKey = (a: string, b: string): string => (a < b ? `${a} ${b}` : `${b} ${a}`);

/** By `pairKey`: two characters may have several. */
export function tiesByPair(ties: TieFragment[]): Map<string, TieFragment[]> {
  const pairs = new Map<string, TieFragment[]>();
  for (const tie of ties) {
    const key = pairKey(tie.characterA.id, tie.characterB.id);
    pairs.set(key, [...(pairs.get(key) ?? []), tie]);
  }
  return pairs;
}
