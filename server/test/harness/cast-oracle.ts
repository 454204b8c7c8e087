// Casting by trying every cast, on plain data. It shares no code with the product, so that it can judge it.

const includesPair = (pairs, a, b) => pairs.some(([x, y]) => (x === a && y === b) || (x === b && y === a));
const total = (numbers: number[]) => numbers.reduce((sum, number) => sum + number, 0);

function mayPlay({ players, roles }, who: number, which: number | null) {
  const [player, role] = [players[who], roles[which]];
  if (player.pin !== null && player.pin !== which) return false;
  if (which === null) return true;
  return (
    !players.some((other) => other !== player && other.pin === which) &&
    !player.refusals.includes(which) &&
    !player.bans.includes(which) &&
    player.themes.every((theme) => !role.themes.includes(theme)) &&
    (role.gender === 'OPEN' || player.genders.length === 0 || player.genders.includes(role.gender)) &&
    ['ANY', role.kind].includes(player.plays) &&
    !(player.isMinor && role.isAdult)
  );
}

/** A cast lists each player's role, or null. */
export function isLegal(game, cast) {
  return (
    cast.every((role, who) => mayPlay(game, who, role) && (role === null || cast.indexOf(role) === who)) &&
    game.rivals.every(([a, b]) => !includesPair(game.ties, cast[a], cast[b]))
  );
}

const emptyRequired = ({ roles }, cast) =>
  roles.filter(({ isRequired }, role) => isRequired && !cast.includes(role)).length;

export function costOf(game, cast) {
  const places = game.players.map(({ choices, weight }, who) => {
    const rank = choices.findIndex((roles) => roles.includes(cast[who]));
    return weight * (cast[who] === null ? 10_000 : rank < 0 ? 1_000 : 2 ** Math.min(rank, 9));
  });
  const factionsOf = (who) => game.roles[cast[who]]?.factions ?? [];
  const apart = game.friends.filter(
    ([a, b]) =>
      !includesPair(game.ties, cast[a], cast[b]) && !factionsOf(a).some((one) => factionsOf(b).includes(one)),
  );
  return total(places) + 10_000 * emptyRequired(game, cast) + 3 * apart.length;
}

/** What the aim minimises, most important first. */
export function scoreOf(game, aim, cast) {
  if (aim === 'BEST_CAST') return [costOf(game, cast)];
  const gaps = cast.filter((role) => role === null).length + emptyRequired(game, cast);
  const moved = game.players.filter(({ held }, who) => held !== null && held !== cast[who]);
  const counts = [moved.length, moved.filter(({ hasRead }) => hasRead).length];
  return [gaps, ...(aim === 'FEWEST_MOVES_THEN_READERS' ? counts : counts.reverse()), costOf(game, cast)];
}

function* everyCast(game, cast = []) {
  if (cast.length === game.players.length) return yield cast;
  for (const role of [null, ...game.roles.keys()])
    if ((role === null || !cast.includes(role)) && mayPlay(game, cast.length, role))
      yield* everyCast(game, [...cast, role]);
}

/** Undefined when no cast is legal. */
export function bestScore(game, aim) {
  let best;
  for (const cast of everyCast(game)) {
    if (!isLegal(game, cast)) continue;
    const score = scoreOf(game, aim, cast);
    if (!best || score.map((value, index) => value - best[index]).find(Boolean) < 0) best = score;
  }
  return best;
}
