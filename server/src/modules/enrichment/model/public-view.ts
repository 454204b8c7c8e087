import { blankGame, type Game } from '../game/game.js';

function keep<Row>(
  rows: ReadonlyMap<string, Row>,
  isKept: (row: Row, key: string) => boolean,
): [string, Row][] {
  return [...rows].filter(([key, row]) => isKept(row, key));
}

/**
 * What a visitor of the event reads, and the public face of the characters `alsoShown`. A step that writes for
 * the public gets nothing else.
 */
export function publicView(game: Game, alsoShown: ReadonlySet<string>): Game {
  const characters = new Map(
    keep(game.CHARACTER, ({ isPublic }, id) => isPublic || alsoShown.has(id)).map(
      ([id, { name, gender, description, isPublic }]) => [
        id,
        {
          ...{ name, gender, description, isPublic, importance: 'SECONDARY', kind: 'PLAYER' },
          ...{ costume: null, background: null, motivations: [], secrets: [] },
        },
      ],
    ),
  ) satisfies Game['CHARACTER'];
  const factions = new Map(
    keep(game.FACTION, ({ isPublic }) => isPublic).map(([id, { name, description }]) => [
      id,
      { name, description, isPublic: true, membersText: null },
    ]),
  );
  const memberships = keep(
    game.MEMBERSHIP,
    ({ factionId, characterId, isSecret }) =>
      !isSecret && factions.has(factionId) && characters.has(characterId),
  );
  return {
    ...blankGame('', game.facts),
    EVENT: game.EVENT,
    UNIVERSE: game.UNIVERSE,
    CHARACTER: characters,
    FACTION: factions,
    MEMBERSHIP: new Map(memberships),
  };
}
