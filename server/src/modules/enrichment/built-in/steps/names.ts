import type { Gender } from '../../../story/index.js';
import { Deck } from '../engine/deck.js';
import type { Desk } from '../engine/desk.js';
import { Titles } from '../engine/titles.js';

const TRIES = 20;

/** Gives names that nobody bears, and reuses neither half of one before it must. */
export function namer({ game, genre, dice }: Desk): (gender: Gender) => string {
  const present = [...game.CHARACTER.values()].map(({ name }) => name);
  const taken = new Titles(present);
  const deckOf = (names: string): Deck<string> => new Deck(dice, names.split(', '), present.join('\n'));
  const [male, female, family] = [
    deckOf(genre.names.male),
    deckOf(genre.names.female),
    deckOf(genre.names.family),
  ];
  return (gender) => {
    const given = (
      gender === 'MALE' ? male : gender === 'FEMALE' ? female : dice.pick([male, female])
    ).draw();
    let name = `${given} ${family.draw()}`;
    for (let tries = 0; tries < TRIES && taken.has(name); tries++) name = `${given} ${family.draw()}`;
    return taken.claim([name]);
  };
}
