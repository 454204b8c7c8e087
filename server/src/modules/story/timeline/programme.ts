import { addMinutes } from 'date-fns/addMinutes';
import { Field, Int, ObjectType } from 'type-graphql';
import { groupBy } from '../../../kernel/group-by.js';
import type { GameEvent } from '../../events/index.js';
import type { Staging } from '../staging.js';
import { isClash, presencesByPerson } from './find-clashes.js';
import { startOfPhase } from './phase-times.js';

@ObjectType()
export class ProgrammeEntry {
  @Field(() => String) title!: string;
  @Field(() => Int) day!: number;
  @Field(() => String) startTime!: string;
  @Field(() => Int) durationMinutes!: number;
  @Field(() => Date, { nullable: true }) startsAt!: Date | null;
  @Field(() => Date, { nullable: true }) endsAt!: Date | null;
  @Field(() => String, { nullable: true }) placeName!: string | null;
  @Field(() => [String]) roleNames!: string[];
  @Field(() => String, { nullable: true }) brief!: string | null;
  @Field(() => Boolean) isClashing!: boolean;
}

/**
 * The one place that decides what a PNJ is told of the timeline. A role counts once its full sheet is published,
 * since until then the cast is the team's draft.
 */
export function programmeOf(
  staging: Staging,
  event: GameEvent,
  registrationId: string,
  { withDrafts = false } = {},
): ProgrammeEntry[] {
  const roles = staging.assignments
    .filter((role) => role.registrationId === registrationId && (withDrafts || role.stage === 'FULL'))
    .flatMap((role) => {
      const character = staging.characters.find(({ id }) => id === role.characterId);
      return character?.kind === 'NON_PLAYER' ? { ...role, name: character.name } : [];
    });
  if (roles.length === 0) return [];
  const own = (presencesByPerson(staging).get(registrationId) ?? []).flatMap(({ phase, characterId }) =>
    roles.filter((role) => role.characterId === characterId).map((role) => ({ phase, role })),
  );
  return [...groupBy(own, ({ phase }) => phase)].map(([phase, parts]) => {
    const { title, day, startTime, durationMinutes, brief, placeId } = phase;
    const startsAt = startOfPhase(phase, event);
    const role = parts[0]?.role;
    return {
      ...{ title, day, startTime, durationMinutes, startsAt },
      endsAt: startsAt && addMinutes(startsAt, durationMinutes),
      placeName: staging.places.find(({ id }) => id === placeId)?.title ?? null,
      roleNames: parts.map((part) => part.role.name),
      brief: brief && staging.resolve(brief, role?.characterId, role?.gender ?? undefined),
      isClashing: own.some((other) => isClash(staging, phase, other.phase)),
    };
  });
}
