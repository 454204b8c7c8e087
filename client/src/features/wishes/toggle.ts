/** Adds the item, or takes it out if it is there. */
export function toggle<Item>(items: Item[], item: Item): Item[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}
