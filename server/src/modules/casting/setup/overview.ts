import { fold, quoted } from '../../../kernel/french.js';
import { groupBy } from '../../../kernel/group-by.js';
import { Board } from '../rules/board.js';
import type { CastingRole, CastingTheme, CastingTier } from './casting.types.js';
import type { CastingState } from './find-casting.js';
import { playsOf } from './find-entrants.js';
import { type CastingSettings, offeredThemes } from './settings.js';
import { themeMatcher } from './words.js';

/** The offered ones, then the other content tags of the characters. */
export function describeThemes({ event, allRoles }: CastingState, settings: CastingSettings): CastingTheme[] {
  const offered = offeredThemes(event, settings);
  const tags = allRoles.flatMap(({ themes }) => themes);
  const covers = themeMatcher(tags);
  const covered = new Set(offered.flatMap(covers));
  const others = [
    ...groupBy(
      tags.filter((tag) => !covered.has(tag)),
      fold,
    ).values(),
  ].map(([tag = '']) => tag);
  return [...offered, ...others].map((name) => {
    const own = covers(name);
    return {
      name,
      characterCount: allRoles.filter(({ themes }) => themes.some((theme) => own.includes(theme))).length,
      isOffered: offered.includes(name),
      isWarning: event.contentWarnings.some((warning) => fold(warning) === fold(name)),
    };
  });
}

/** The hidden single-price tier shows while it is the only one, or still has someone. */
export function describeTiers({ tiers, entrants }: CastingState): CastingTier[] {
  return tiers
    .filter((tier) => !tier.isDefault || tiers.length === 1 || entrants.some((one) => one.tier === tier))
    .map((tier) => ({ id: tier.id, name: tier.isDefault ? null : tier.name, plays: playsOf(tier) }));
}

export function describeRoles({ eventId, story, entrants, allRoles, problem }: CastingState): CastingRole[] {
  const ranks = groupBy(
    problem.players.flatMap((player) => [...player.ranks]),
    ([roleId]) => roleId,
  );
  const byId = new Map(entrants.map((entrant) => [entrant.id, entrant]));
  const holders = new Map(story.assignments.map((one) => [one.characterId, byId.get(one.registrationId)]));
  const inside = new Set(problem.roles.map(({ id }) => id));
  return story.characters.map((character, index) => {
    const given = ranks.get(character.id) ?? [];
    return {
      eventId,
      character,
      isBarredToMinors: allRoles[index]?.isBarredToMinors ?? false,
      isSetAside: !inside.has(character.id),
      firstChoiceCount: given.filter(([, rank]) => rank === 1).length,
      wishCount: given.length,
      player: holders.get(character.id) ?? null,
    };
  });
}

/** What a recast would try to mend. Nothing, until someone is cast. */
export function describeRepairs({ problem }: CastingState): string[] {
  if (problem.players.every(({ held }) => !held)) return [];
  const board = Board.of(problem, 'held');
  return [
    ...board.breaches().map(({ text }) => text),
    ...board.vacancies
      .filter(({ isRequired }) => isRequired)
      .map(({ name }) => `${quoted(name)} est indispensable, et personne ne le joue.`),
    ...problem.players.filter(({ held }) => !held).map(({ name }) => `${name} n’a pas de personnage.`),
  ];
}
