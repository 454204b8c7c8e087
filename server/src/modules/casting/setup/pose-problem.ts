import { groupBy } from '../../../kernel/group-by.js';
import { type Assignment, type Character, sidesOf, type Story } from '../../story/index.js';
import { type Choice, plainPlayer, type Player, type Problem, type Role } from '../rules/problem.js';
import type { Entrant } from './find-entrants.js';
import { isAdultTheme, themeMatcher } from './words.js';

export type CastStory = Pick<
  Story,
  'characters' | 'factions' | 'memberships' | 'relationships' | 'assignments'
>;

/** Every character, those set aside included. */
export function rolesOf({ characters, memberships, relationships }: CastStory): Role[] {
  const factions = groupBy(memberships, ({ characterId }) => characterId);
  const sides = groupBy(relationships.flatMap(sidesOf), ({ characterId }) => characterId);
  return characters.map(({ id, name, kind, gender, contentTags, isForAdults, isRequired }: Character) => {
    const ties = sides.get(id) ?? [];
    return {
      ...{ id, name, kind, gender, isRequired },
      themes: contentTags,
      isBarredToMinors:
        isForAdults || contentTags.some(isAdultTheme) || ties.some(({ type }) => type === 'ROMANTIC'),
      factionIds: (factions.get(id) ?? []).map(({ factionId }) => factionId),
      tiedIds: [...new Set(ties.map(({ otherId }) => otherId))].sort(),
      pinnedTo: null,
    };
  });
}

/** A faction stands for its secret members too: an undercover guard is still a guard to whoever refuses them. */
function choicesOf({ characters, factions, memberships }: CastStory): Map<string, Choice> {
  const members = groupBy(memberships, ({ factionId }) => factionId);
  return new Map([
    ...characters.map(({ id, name }): [string, Choice] => [id, { name, roleIds: [id] }]),
    ...factions.map(({ id, name }): [string, Choice] => [
      id,
      { name, roleIds: (members.get(id) ?? []).map(({ characterId }) => characterId) },
    ]),
  ]);
}

/** One side's wish is enough, and avoiding wins over befriending. */
function pairUp(entrants: Entrant[], players: Map<string, Player>, aside: Assignment[], roles: Role[]): void {
  const wished = entrants.flatMap(({ id, people }) =>
    people.flatMap(({ isAvoided, matches }) => matches.map((other) => ({ ids: [id, other.id], isAvoided }))),
  );
  const asideByHolder = groupBy(aside, ({ registrationId }) => registrationId);
  const ties = new Map(roles.map(({ id, tiedIds }) => [id, tiedIds]));
  for (const { ids, isAvoided } of wished.toSorted((a, b) => Number(b.isAvoided) - Number(a.isAvoided))) {
    for (const [ownId = '', otherId = ''] of [ids, ids.toReversed()]) {
      const [player, other] = [players.get(ownId), players.get(otherId)];
      for (const { characterId } of (isAvoided && asideByHolder.get(otherId)) || [])
        for (const id of ties.get(characterId) ?? []) player?.shunnedIds.add(id);
      if (player && other && !player.rivals.includes(other) && !player.friends.includes(other))
        player[isAvoided ? 'rivals' : 'friends'].push(other);
    }
  }
}

/**
 * A casting gives one character to each player. Whoever holds several, shares one, or is out of it, is set
 * aside with what they hold: nobody else gets it, and they keep it.
 */
export function poseProblem(story: CastStory, entrants: Entrant[], allRoles: Role[]): Problem {
  const held = groupBy(story.assignments, ({ registrationId }) => registrationId);
  const holders = groupBy(story.assignments, ({ characterId }) => characterId);
  const isSimple = (own: CastStory['assignments'] = []): boolean =>
    own.length < 2 && own.every(({ characterId }) => holders.get(characterId)?.length === 1);
  const inside = entrants.filter(({ id, plays }) => plays !== 'NONE' && isSimple(held.get(id)));
  const insideIds = new Set(inside.map(({ id }) => id));
  const aside = story.assignments.filter(({ registrationId }) => !insideIds.has(registrationId));
  const asideIds = new Set(aside.map(({ characterId }) => characterId));
  const roles = new Map(allRoles.filter(({ id }) => !asideIds.has(id)).map((role) => [role.id, role]));
  const choices = choicesOf(story);
  const covered = themeMatcher(allRoles.flatMap(({ themes }) => themes));

  const players = new Map<string, Player>();
  for (const { id, name, plays, isMinor, wishes, rules } of inside) {
    const [assignment] = held.get(id) ?? [];
    const ranked = wishes.choiceIds.flatMap((choiceId) => choices.get(choiceId) ?? []);
    const player: Player = {
      ...plainPlayer(id, name, ranked),
      plays,
      weight: rules.weight,
      isMinor: isMinor ?? false,
      genders: wishes.genders,
      refusedThemes: new Set(wishes.themes.flatMap(covered)),
      refusedIds: new Set(wishes.refusalIds.flatMap((refusalId) => choices.get(refusalId)?.roleIds ?? [])),
      bannedIds: new Set(rules.bannedIds),
      // A pin on a role that is set aside must refuse the cast, not vanish.
      pinned: allRoles.find((role) => role.id === rules.pinnedId) ?? null,
      held: roles.get(assignment?.characterId ?? '') ?? null,
      hasRead: (assignment?.readSheetNumber ?? 0) > 0,
    };
    if (player.pinned) player.pinned.pinnedTo = player;
    players.set(id, player);
  }
  pairUp(entrants, players, aside, allRoles);
  return { players: [...players.values()], roles: [...roles.values()] };
}
