/** Seeded draws. Each `stream` of one seed is independent of the others. */
export class Dice {
  private state: number;

  constructor(seed: number, stream: string) {
    this.state = Array.from(`${seed}/${stream}`).reduce(
      (hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619),
      2166136261,
    );
  }

  /** An integer from 0 to `bound`, excluded. */
  below(bound: number): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    let mixed = Math.imul(this.state ^ (this.state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) % Math.max(1, bound);
  }

  pick<T>(items: readonly T[]): T {
    return nth(items, this.below(items.length));
  }

  shuffle<T>(items: readonly T[]): T[] {
    const left = [...items];
    return items.flatMap(() => left.splice(this.below(left.length), 1));
  }

  /** One of those with the lowest cost. */
  cheapest<T>(items: readonly T[], costOf: (item: T) => number): T {
    const costs = items.map(costOf);
    const lowest = Math.min(...costs);
    return this.pick(items.filter((_item, index) => costs[index] === lowest));
  }
}

/** Goes round the list, which must not be empty. */
export function nth<T>(items: readonly T[], index: number): T {
  const item = items[index % items.length];
  if (item === undefined) throw new Error('Nothing to draw from');
  return item;
}
