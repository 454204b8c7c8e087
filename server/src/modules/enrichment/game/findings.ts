import { findFaults, type Finding, type Story } from '../../story/index.js';
import type { Game } from './game.js';

function rowsOf<Row extends object>(rows: ReadonlyMap<string, Row>): (Row & { id: string })[] {
  return [...rows].map(([id, row]) => ({ ...row, id }));
}

/** What the checker finds in the writing. Who plays whom is no part of a game. */
export function findingsOf(game: Game, eventId: string): Finding[] {
  // The checker reads none of the bookkeeping columns that a proposed row lacks.
  const story = {
    universe: {
      eventId,
      ...Object.fromEntries([...game.UNIVERSE].map(([block, { text }]) => [block, text])),
    },
    characters: rowsOf(game.CHARACTER).map((character) => ({ isInWhoIsWho: true, ...character })),
    factions: rowsOf(game.FACTION),
    memberships: [...game.MEMBERSHIP.values()],
    relationships: rowsOf(game.RELATIONSHIP),
    intrigues: rowsOf(game.INTRIGUE),
    parts: [...game.PART.values()],
    entries: rowsOf(game.ENTRY),
    phases: rowsOf(game.PHASE),
    appearances: [],
    documents: [],
    files: [],
    assignments: [],
    deletedCharacters: [],
  } as unknown as Story;
  const page = {
    id: eventId,
    title: game.EVENT.get('title')?.text ?? '',
    description: game.EVENT.get('description')?.text ?? null,
  };
  return findFaults(story, page).filter(({ kind }) => kind !== 'UNCAST');
}

export function newFindings(before: Game, after: Game, eventId: string): Finding[] {
  const found = findingsOf(after, eventId);
  const known = new Set(found.length > 0 ? findingsOf(before, eventId).map(({ key }) => key) : []);
  return found.filter(({ key }) => !known.has(key));
}
