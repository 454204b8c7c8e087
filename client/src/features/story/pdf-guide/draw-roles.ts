/** Gives the roles that are still `''` to the players who have none, at random, until either runs out. */
export function drawRoles(chosen: string[], players: string[]): string[] {
  const hat = players.filter((id) => !chosen.includes(id));
  const empty = [...chosen.keys()].filter((index) => chosen[index] === '');
  const pick = <Item>(items: Item[]): Item | undefined =>
    items.splice(Math.floor(Math.random() * items.length), 1)[0];
  const drawn = [...chosen];
  while (hat.length > 0 && empty.length > 0) drawn[pick(empty) ?? 0] = pick(hat) ?? '';
  return drawn;
}
