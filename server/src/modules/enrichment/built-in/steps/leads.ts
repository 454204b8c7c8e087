import type { Desk } from '../engine/desk.js';
import { personOf, textOf } from '../engine/read-game.js';
import { secretOf } from './secrets.js';

/** Gives a clue to one of a character's secrets to which no part holds one yet. */
export function leadGiver(desk: Desk): (aboutId: string) => string | undefined {
  const { game, say } = desk;
  const written = textOf(game.PART);
  return (aboutId) =>
    (game.CHARACTER.get(aboutId)?.secrets ?? [])
      .flatMap((text) => secretOf(desk, text) ?? [])
      .map(({ clue }) => say(clue, { A: personOf(game, aboutId) }))
      .find((clue) => !written.includes(clue));
}
