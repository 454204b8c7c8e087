import type { StoryEntryKind } from '../../../story/index.js';
import type { Game } from '../../game/game.js';
import type { Rows } from '../../game/rows.js';
import type { Person } from './grammar.js';

/** All that these rows say, without their links. */
export function textOf(...tables: ReadonlyMap<string, object>[]): string {
  return tables
    .flatMap((table) => [...table.values()])
    .flatMap((row) => Object.entries(row) as [string, unknown][])
    .flatMap(([field, value]) => (field.endsWith('Id') ? [] : value))
    .filter((value) => typeof value === 'string')
    .join('\n');
}

export function personOf(game: Game, id: string): Person {
  return { id, name: game.CHARACTER.get(id)?.name ?? '' };
}

export function openFactionOf(game: Game, characterId: string): string | undefined {
  return [...game.MEMBERSHIP.values()].find((one) => one.characterId === characterId && !one.isSecret)
    ?.factionId;
}

export function partsOf(game: Game, intrigueId: string): Rows['PART'][] {
  return [...game.PART.values()].filter((part) => part.intrigueId === intrigueId);
}

export function entriesOf(game: Game, kind: StoryEntryKind): (Rows['ENTRY'] & { id: string })[] {
  return [...game.ENTRY].filter(([, entry]) => entry.kind === kind).map(([id, entry]) => ({ ...entry, id }));
}
