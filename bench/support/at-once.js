/**
 * Works through `items` with `width` of them in hand, and gives the results in their order.
 * @template Item, Result
 * @param {number} width
 * @param {Item[]} items
 * @param {(item: Item) => Promise<Result>} work
 * @returns {Promise<Result[]>}
 */
export async function atOnce(width, items, work) {
  /** @type {Result[]} */
  const results = [];
  const remaining = items.entries();
  await Promise.all(
    Array.from({ length: width }, async () => {
      for (const [index, item] of remaining) results[index] = await work(item);
    }),
  );
  return results;
}
