import { Any } from 'typeorm';
import type { LoadingContext } from '../../../kernel/loaders.js';
import { loadMissing, loadTeamValues } from '../../participants/index.js';
import { loadAwaitsAnswers, loadUnanswered } from '../../questionnaires/index.js';
import { balanceOf, loadLedger, type Registration } from '../../registrations/index.js';
import { characters, liveAssignments, loadRegistrationSheets, Membership } from '../../story/index.js';
import type { Segment, SegmentFlag } from './segment.js';

type Test = (ctx: LoadingContext, registration: Registration) => Promise<boolean> | boolean;

const FLAG_TESTS: Record<SegmentFlag, Test> = {
  AMOUNT_DUE: async (ctx, { id }) => balanceOf(await loadLedger(ctx, id)).dueCents > 0,
  UNANSWERED: async (ctx, registration) =>
    (await loadAwaitsAnswers(ctx, registration)) || (await loadUnanswered(ctx, registration)).length > 0,
  GUARDIAN_CONSENT_MISSING: async (ctx, registration) =>
    (await loadMissing(ctx, registration)).some(({ kind }) => kind === 'GUARDIAN_CONSENT'),
  SHEET_UNREAD: async (ctx, { id }) => (await loadRegistrationSheets(ctx, id)).some(({ isRead }) => !isRead),
  NOT_CHECKED_IN: (_ctx, { checkedInAt }) => checkedInAt === null,
};

function lacksOneOf(requirementIds: string[]): Test {
  return async (ctx, { id }) => {
    const ticked = (await loadTeamValues(ctx, id)).filter(({ isTicked }) => isTicked);
    return requirementIds.some((wanted) => !ticked.some(({ columnId }) => columnId === wanted));
  };
}

async function playsInOneOf(ctx: LoadingContext, factionIds: string[]): Promise<Test> {
  const memberships = await ctx.db.findBy(Membership, { factionId: Any(factionIds) });
  const members = await characters.list(
    ctx,
    'id',
    memberships.map(({ characterId }) => characterId),
  );
  const cast = await liveAssignments(
    ctx,
    'characterId',
    members.map(({ id }) => id),
  );
  const players = new Set(cast.map(({ registrationId }) => registrationId));
  return (_ctx, { id }) => players.has(id);
}

export async function matchSegment(
  ctx: LoadingContext,
  segment: Segment,
  registrations: Registration[],
): Promise<Registration[]> {
  const { statuses, tierIds, factionIds, requirementIds, flags } = segment;
  const tests = flags.map((flag) => FLAG_TESTS[flag]);
  if (requirementIds.length > 0) tests.push(lacksOneOf(requirementIds));
  if (factionIds.length > 0) tests.push(await playsInOneOf(ctx, factionIds));
  let matching = registrations.filter(
    ({ status, tierId }) => statuses.includes(status) && (tierIds.length === 0 || tierIds.includes(tierId)),
  );
  for (const test of tests) {
    const passed = await Promise.all(matching.map(async (registration) => test(ctx, registration)));
    matching = matching.filter((_registration, index) => passed[index]);
  }
  return matching;
}
