import type { Dice } from './dice.js';
import { signatureOf } from './grammar.js';

/** Deals the cards that the story has used least, so that nothing repeats before it must. */
export class Deck<Card> {
  private readonly uses: Map<Card, number>;

  constructor(
    private readonly dice: Dice,
    private readonly cards: readonly Card[],
    written: string,
    templateOf: (card: Card) => string = String,
  ) {
    this.uses = new Map(cards.map((card) => [card, written.split(signatureOf(templateOf(card))).length - 1]));
  }

  /** `penaltyOf` counts as that many more uses. */
  draw(penaltyOf: (card: Card) => number = () => 0): Card {
    const usesOf = (card: Card): number => this.uses.get(card) ?? 0;
    const card = this.dice.cheapest(this.cards, (one) => usesOf(one) + penaltyOf(one));
    this.uses.set(card, usesOf(card) + 1);
    return card;
  }
}

/** A penalty that only a deck with nothing else overrides. */
export const NEVER = 1e6;
