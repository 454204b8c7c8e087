import type { Rows } from '../../game/rows.js';
import { Deck, NEVER } from '../engine/deck.js';
import type { Desk } from '../engine/desk.js';
import { capitalize, fill, isFrom, sentences } from '../engine/grammar.js';
import { textOf } from '../engine/read-game.js';
import type { Camp, Trade } from '../genres/genre.js';
import { COSTUME_DETAILS, HABITS, STANDINGS, TEMPERS } from '../texts/portraits.js';

function tradesOf({ genre }: Desk): Trade[] {
  return [...genre.trades, ...genre.camps.flatMap(({ trades }) => trades)];
}

/** Only of a character whom the generator described: the team's own have the trade that it gave them. */
export function tradeOf(desk: Desk, { description }: Rows['CHARACTER']): Trade | undefined {
  const standing = STANDINGS.filter((one) => isFrom(description, one));
  return tradesOf(desk).find(([title]) =>
    standing.some((one) => description?.startsWith(capitalize(fill(`${title} ${one}.`)))),
  );
}

interface Portraitist {
  drawTrade: (camp: Camp | undefined) => Trade;
  describe: (trade: Trade | undefined) => string;
  dress: (trade: Trade | undefined) => string;
}

/** Draws what everyone sees of a character. */
export function portraitist(desk: Desk): Portraitist {
  const { game, genre, dice, say } = desk;
  const written = textOf(game.CHARACTER);
  const deckOf = (cards: string[]): Deck<string> => new Deck(dice, cards, written);
  const trades = new Deck(dice, tradesOf(desk), written, ([, accessory]) => accessory);
  const [standings, tempers, habits] = [deckOf(STANDINGS), deckOf(TEMPERS), deckOf(HABITS)];
  const [outfits, details] = [deckOf(genre.outfits), deckOf(COSTUME_DETAILS)];
  return {
    drawTrade: (camp) =>
      trades.draw((trade) =>
        camp?.trades.includes(trade) ? -0.5 : genre.trades.includes(trade) ? 0 : NEVER,
      ),
    describe: (trade) =>
      sentences(
        trade && capitalize(say(`${trade[0]} ${standings.draw()}.`)),
        say(tempers.draw()),
        say(habits.draw()),
      ),
    dress: (trade) =>
      say(
        sentences(
          trade ? `${outfits.draw()} À prévoir : ${trade[1]}.` : 'La tenue de votre fonction.',
          details.draw(),
        ),
      ),
  };
}
