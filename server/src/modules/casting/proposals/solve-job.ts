import { addSeconds } from 'date-fns/addSeconds';
import { LessThanOrEqual } from 'typeorm';
import type { Context } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import { Job } from '../../../kernel/jobs.js';
import { LEASE_SECONDS, whileLeased } from '../../../kernel/lease.js';
import { newId } from '../../../kernel/rows.js';
import { actAs } from '../../roles/index.js';
import { type Aim, solveCast } from '../rules/solve.js';
import { findCasting } from '../setup/find-casting.js';
import { baselineOf } from './baseline.js';
import { CastProposal } from './proposal.entity.js';

/** A casting that kills its worker must not do so for ever. */
const MOST_TRIES = 3;
const INTERRUPTED = 'Le calcul a été interrompu par une erreur du serveur. Relancez-le.';

type Outcome = Partial<Omit<CastProposal, 'id'>>;

function aimOf({ kind, sparesReaders }: CastProposal): Aim {
  if (kind !== 'RECAST') return 'BEST_CAST';
  return sparesReaders ? 'FEWEST_READERS_THEN_MOVES' : 'FEWEST_MOVES_THEN_READERS';
}

async function solve(system: Context, proposal: CastProposal, signal: AbortSignal): Promise<Outcome> {
  if (proposal.tries > MOST_TRIES) return { status: 'FAILED', failure: INTERRUPTED };
  const state = await findCasting(await actAs(system, proposal.authorId), proposal.eventId);
  const { places, isOptimal } = await solveCast(state.problem, aimOf(proposal), (matching) =>
    system.services.matcher.solve(matching, proposal.timeLimitSeconds, signal),
  );
  return { status: 'READY', baseline: baselineOf(state), firstPlaces: places, places, isProven: isOptimal };
}

function failureOf({ services }: Context, error: unknown): Outcome {
  if (!(error instanceof Refusal)) services.log.error({ error }, 'casting failed');
  return { status: 'FAILED', failure: error instanceof Refusal ? error.message : INTERRUPTED };
}

export const solveJob = new Job<{ id: string }>(
  'casting.solve',
  async (ctx, { id }, stopping) => {
    const held = { id, lease: newId() };
    const deadline = (): { dueAt: Date } => ({ dueAt: addSeconds(ctx.now, LEASE_SECONDS) });
    const free = { id, dueAt: LessThanOrEqual(ctx.now) };
    await ctx.db.update(CastProposal, free, { lease: held.lease, ...deadline(), tries: () => 'tries + 1' });
    const proposal = await ctx.db.findOneBy(CastProposal, held);
    if (!proposal) return;
    const renew = async (): Promise<boolean> =>
      (await ctx.db.update(CastProposal, held, deadline())).affected === 1;
    const outcome = await whileLeased(renew, stopping, (signal) =>
      solve(ctx, proposal, signal).catch((error: unknown) =>
        // The sweep then hands it to a worker again. A clean stop is not a failed try.
        signal.aborted ? { dueAt: ctx.now, tries: proposal.tries - 1 } : failureOf(ctx, error),
      ),
    );
    await ctx.db.update(CastProposal, held, { lease: null, dueAt: null, ...outcome });
  },
  'SLOW',
  (ctx) => Promise.resolve(ctx.services.matcher.room),
);

/** Those whose worker is gone. Waking one twice is harmless: one worker gets the lease. */
export async function wakeDueCasts(ctx: Context): Promise<void> {
  const due = await ctx.db.find(CastProposal, {
    select: { id: true },
    where: { dueAt: LessThanOrEqual(ctx.now) },
  });
  if (due.length > 0) await ctx.transaction((tx) => solveJob.enqueue(tx, due));
}
