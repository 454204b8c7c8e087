/** A number between two bounds. */
export type Random = (min: number, max: number) => number;

/** The same seed always gives the same sequence. */
export function seededRandom(seed: string): Random {
  let state = 0;
  for (const character of seed) state = Math.imul(state, 31) + character.charCodeAt(0);
  return (min, max) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return min + (state / 2 ** 32) * (max - min);
  };
}

export function pick<Item>(random: Random, items: readonly [Item, ...Item[]]): Item {
  return items[Math.floor(random(0, items.length))] ?? items[0];
}
