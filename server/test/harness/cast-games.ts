import fc from 'fast-check';
import { plainPlayer, plainRole } from '../../src/modules/casting/rules/problem.js';

const range = (length: number) => [...Array(length).keys()];
const pairs = (length: number) => range(length).flatMap((a) => range(a).map((b) => [a, b]));
const oneIn = (odds: number) => fc.nat(odds - 1).map((number) => number === odds - 1);
/** Keeps each item with one chance in `odds`. */
const sample = (items, odds: number) =>
  fc.tuple(...items.map(() => oneIn(odds))).map((kept) => items.filter((_, index) => kept[index]));

const GENDERS = ['MALE', 'FEMALE', 'NONBINARY'];
const THEMES = ['deuil', 'violence'];

/** The higher `rarity`, the fewer rules bar a role. */
function rolesOf(rarity: number) {
  return fc.record({
    kind: oneIn(rarity).map((is) => (is ? 'NON_PLAYER' : 'PLAYER')),
    gender: fc.constantFrom('OPEN', 'OPEN', ...GENDERS),
    themes: sample(THEMES, rarity),
    isAdult: oneIn(4),
    isRequired: oneIn(6),
    factions: fc.constantFrom([], [], [0], [1], [0, 1], [0, 1, 2]),
  });
}

function playersOf(roleCount: number, rarity: number) {
  const roles = range(roleCount);
  return fc.record({
    // A choice of several roles is a faction.
    choices: fc.array(fc.shuffledSubarray(roles, { minLength: 1, maxLength: Math.min(2, roleCount) }), {
      maxLength: 12,
      size: 'max',
    }),
    weight: fc.constantFrom(1, 1, 1, 2, 10),
    plays: oneIn(rarity).chain((is) => (is ? fc.constant('NON_PLAYER') : fc.constantFrom('PLAYER', 'ANY'))),
    isMinor: oneIn(rarity),
    genders: sample(GENDERS, rarity),
    themes: sample(THEMES, 3),
    refusals: sample(roles, 2 * rarity),
    bans: sample(roles, 2 * rarity),
    hasRead: fc.boolean(),
  });
}

/** Gives distinct roles to some players. */
function someRoles(playerCount: number, roleCount: number, odds: number) {
  return fc
    .tuple(fc.shuffledSubarray(range(roleCount), { minLength: roleCount }), sample(range(playerCount), odds))
    .map(([roles, chosen]) =>
      range(playerCount).map((who) => (chosen.includes(who) ? (roles[who] ?? null) : null)),
    );
}

/** Random castings as plain data, where roles and players go by index. */
export function games(playerCounts: [number, number], roleCounts: [number, number]) {
  const between = ([min, max]) => fc.integer({ min, max });
  const shapes = fc.tuple(
    between(playerCounts),
    between(roleCounts),
    fc.constantFrom(4, 12),
    between([2, 4]),
  );
  return shapes
    .chain(([playerCount, roleCount, rarity, tieOdds]) =>
      fc.record({
        roles: fc.array(rolesOf(rarity), { minLength: roleCount, maxLength: roleCount }),
        players: fc.array(playersOf(roleCount, rarity), { minLength: playerCount, maxLength: playerCount }),
        ties: sample(pairs(roleCount), tieOdds),
        bonds: fc.tuple(...pairs(playerCount).map(() => fc.constantFrom('friends', 'rivals', null))),
        pins: someRoles(playerCount, roleCount, 10),
        held: someRoles(playerCount, roleCount, 1),
        newcomers: sample(range(playerCount), 4),
      }),
    )
    .map(({ roles, players, ties, bonds, pins, held, newcomers }) => {
      const bonded = (bond) => pairs(players.length).filter((_, index) => bonds[index] === bond);
      return {
        ...{ roles, ties, friends: bonded('friends'), rivals: bonded('rivals') },
        players: players.map((player, who) => ({
          ...player,
          pin: pins[who],
          held: newcomers.includes(who) ? null : held[who],
        })),
      };
    });
}

const partnersOf = (list, one: number) => list.flatMap(([a, b]) => (a === one ? b : b === one ? a : []));

/** The same game in the product's terms. Ids are the indexes. */
export function problemOf(game) {
  const roles = game.roles.map(({ kind, gender, themes, isRequired, isAdult, factions }, index) => ({
    ...plainRole(String(index), `Rôle ${index}`),
    ...{ kind, gender, themes, isRequired, isBarredToMinors: isAdult },
    factionIds: factions.map(String),
    tiedIds: partnersOf(game.ties, index).map(String),
  }));
  const players = game.players.map(({ weight, plays, isMinor, genders, hasRead, ...player }, index) => ({
    ...plainPlayer(
      String(index),
      `Joueur ${index}`,
      player.choices.map((choice) => ({ name: '', roleIds: choice.map(String) })),
    ),
    ...{ weight, plays, isMinor, genders, hasRead },
    refusedThemes: new Set(player.themes),
    refusedIds: new Set(player.refusals.map(String)),
    bannedIds: new Set(player.bans.map(String)),
    pinned: roles[player.pin] ?? null,
    held: roles[player.held] ?? null,
  }));
  for (const [index, player] of players.entries()) {
    if (player.pinned) player.pinned.pinnedTo = player;
    for (const bond of ['friends', 'rivals'])
      player[bond] = partnersOf(game[bond], index).map((other) => players[other]);
  }
  return { players, roles };
}
