import { fold } from '../../../../kernel/french.js';
import { Deck, NEVER } from '../engine/deck.js';
import { type Desk, drawDetails } from '../engine/desk.js';
import { isFrom } from '../engine/grammar.js';
import { textOf } from '../engine/read-game.js';
import { DATES, type Secret, SECRETS } from '../texts/secrets.js';

/** The checker takes two secrets that start with the same twelve words for a leak. */
function openingOf(secret: string): string {
  return fold(secret.replace(/\{([^|}]*)[^}]*\}/g, '$1'))
    .split(' ', 12)
    .join(' ');
}

export function secretOf({ genre }: Desk, text: string): Secret | undefined {
  return [...genre.secrets, ...SECRETS].find(({ deed }) => isFrom(text, deed));
}

/** Each secret is one sentence, whose date tells it from another character's like deed. */
export function secretKeeper(desk: Desk): (count: number) => string[] {
  const { game, genre, dice, say, suits } = desk;
  const deck = new Deck(
    dice,
    [...genre.secrets, ...SECRETS].filter(suits),
    textOf(game.CHARACTER),
    ({ deed }) => deed,
  );
  const openings = new Set([...game.CHARACTER.values()].flatMap(({ secrets }) => secrets.map(openingOf)));
  return (count) => {
    const [drawn, usedDates] = [new Set<Secret>(), new Set<string>()];
    return Array.from({ length: count }).flatMap(() => {
      const bonus = drawn.size === 0 ? -0.5 : 0.5;
      const secret = deck.draw((one) => (drawn.has(one) ? NEVER : genre.secrets.includes(one) ? bonus : 0));
      drawn.add(secret);
      const details = drawDetails(desk);
      for (const date of dice.shuffle([...genre.eras, ...DATES])) {
        const text = say(`${date}, ${secret.deed}`, details);
        if (usedDates.has(date) || openings.has(openingOf(text))) continue;
        usedDates.add(date);
        openings.add(openingOf(text));
        return [text];
      }
      return [];
    });
  };
}
