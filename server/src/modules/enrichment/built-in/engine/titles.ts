import { fold } from '../../../../kernel/french.js';
import { nth } from './dice.js';

/** The names or titles that one kind of row already bears. */
export class Titles {
  private readonly taken: Set<string>;

  constructor(taken: readonly string[]) {
    this.taken = new Set(taken.map(fold));
  }

  has(title: string): boolean {
    return this.taken.has(fold(title));
  }

  /** The first that is free, else the first with a number. */
  claim(candidates: readonly string[]): string {
    let title = candidates.find((one) => !this.has(one)) ?? nth(candidates, 0);
    for (let rank = 2; this.has(title); rank++) title = `${nth(candidates, 0)} (${rank})`;
    this.taken.add(fold(title));
    return title;
  }
}
