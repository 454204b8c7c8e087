/** @type {(seed: number) => (bound: number) => number} The same numbers on each run. */
export const seeded = (seed) => (bound) => (seed = (seed * 48_271) % 2_147_483_647) % bound;
