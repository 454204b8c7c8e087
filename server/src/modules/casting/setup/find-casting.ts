import { hasTeamRights } from '../../../kernel/access.js';
import type { Context } from '../../../kernel/context.js';
import { forbidden } from '../../../kernel/errors.js';
import { type LoadingContext, rowLoader } from '../../../kernel/loaders.js';
import { type GameEvent, requireVisibleEvent } from '../../events/index.js';
import { findTiers, type Tier } from '../../registrations/index.js';
import {
  findCharacters,
  findFactions,
  findMemberships,
  findRelationships,
  liveAssignments,
} from '../../story/index.js';
import type { Problem, Role } from '../rules/problem.js';
import { type Entrant, findEntrants } from './find-entrants.js';
import { type CastStory, poseProblem, rolesOf } from './pose-problem.js';

/** All that a casting rests on, as it stands. */
export interface CastingState {
  eventId: string;
  event: GameEvent;
  tiers: Tier[];
  story: CastStory;
  entrants: Entrant[];
  allRoles: Role[];
  problem: Problem;
}

export async function findCasting(ctx: Context, eventId: string): Promise<CastingState> {
  if (!hasTeamRights(ctx.viewer, eventId, 'ORGANIZER', 'STORY')) throw forbidden();
  const event = await requireVisibleEvent(ctx, eventId);
  const ids = [eventId];
  const tiers = await findTiers(ctx, ids);
  const story = {
    characters: await findCharacters(ctx, 'eventId', ids),
    factions: await findFactions(ctx, ids),
    memberships: await findMemberships(ctx, 'eventId', ids),
    relationships: await findRelationships(ctx, ids),
    assignments: await liveAssignments(ctx, 'eventId', ids),
  };
  const entrants = await findEntrants(ctx, event, tiers);
  const allRoles = rolesOf(story);
  return {
    eventId,
    event,
    tiers,
    story,
    entrants,
    allRoles,
    problem: poseProblem(story, entrants, allRoles),
  };
}

const loadOne = rowLoader(
  (ctx, eventIds) => Promise.all(eventIds.map((eventId) => findCasting(ctx, eventId))),
  ({ eventId }) => eventId,
);

export async function loadCasting(ctx: LoadingContext, eventId: string): Promise<CastingState> {
  return (await loadOne(ctx, eventId)) as CastingState;
}
