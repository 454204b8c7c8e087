import { addSeconds } from 'date-fns/addSeconds';
import { LessThanOrEqual } from 'typeorm';
import type { Context, Transaction } from '../../../kernel/context.js';
import { LEASE_SECONDS } from '../../../kernel/lease.js';
import { newId } from '../../../kernel/rows.js';
import { causeOf, finishGeneration, type GenerationError } from '../../ai/index.js';
import { Run } from '../proposals/run.entity.js';

export const STEP_JOB = 'proposal.step';

/** The waits before each new try, in seconds. No other failure passes by itself. */
const WAITS: Partial<Record<GenerationError['failure'], number[]>> = {
  TIMEOUT: [5],
  RATE_LIMITED: [15, 45],
  PROVIDER_DOWN: [5, 30],
  UNREACHABLE: [5, 30],
};
const LONGEST_WAIT_SECONDS = 300;

/** Waking a run twice is harmless: one worker gets the lease. */
export function wake(tx: Transaction, runIds: string[]): Promise<void> {
  return tx.services.jobQueue.enqueue(
    tx.db,
    STEP_JOB,
    runIds.map((runId) => ({ runId })),
    0,
  );
}

/** Those whose wait is over, or whose worker is gone. */
export async function wakeDueRuns(ctx: Context): Promise<void> {
  const due = await ctx.db.find(Run, { select: { id: true }, where: { dueAt: LessThanOrEqual(ctx.now) } });
  if (due.length > 0)
    await ctx.transaction((tx) =>
      wake(
        tx,
        due.map(({ id }) => id),
      ),
    );
}

export type LeasedRun = Run & { lease: string };

export async function takeLease(ctx: Context, id: string): Promise<LeasedRun | null> {
  const lease = newId();
  await ctx.db.update(
    Run,
    { id, dueAt: LessThanOrEqual(ctx.now) },
    { lease, dueAt: addSeconds(ctx.now, LEASE_SECONDS) },
  );
  return (await ctx.db.findOneBy(Run, { id, lease })) as LeasedRun | null;
}

/** Every change by a worker goes through here. False when the run was cancelled or taken over meanwhile. */
export async function updateLeased(
  ctx: Context,
  { id, lease }: LeasedRun,
  changes: Partial<Omit<Run, 'steps' | 'baseline'>>,
): Promise<boolean> {
  return (await ctx.db.update(Run, { id, lease }, changes)).affected === 1;
}

export function renewLease(ctx: Context, run: LeasedRun): Promise<boolean> {
  return updateLeased(ctx, run, { dueAt: addSeconds(ctx.now, LEASE_SECONDS) });
}

export async function completeStep(tx: Transaction, run: LeasedRun): Promise<boolean> {
  const doneCount = run.doneCount + 1;
  const isLast = doneCount === run.steps.length;
  const next = isLast ? ({ status: 'READY', dueAt: null } as const) : { dueAt: tx.now };
  if (!(await updateLeased(tx, run, { ...next, doneCount, lease: null, problem: null, failedTries: 0 })))
    return false;
  await (isLast ? finishGeneration(tx, run.generationId, { outcome: 'SUCCEEDED' }) : wake(tx, [run.id]));
  return true;
}

export async function failStep(tx: Transaction, run: LeasedRun, error: GenerationError): Promise<void> {
  const failed = { lease: null, failedTries: run.failedTries + 1 };
  const wait = Math.max(WAITS[error.failure]?.[run.failedTries] ?? Infinity, error.retryAfterSeconds ?? 0);
  if (wait <= LONGEST_WAIT_SECONDS)
    await updateLeased(tx, run, {
      ...failed,
      problem: `${causeOf(error.failure)}.`,
      dueAt: addSeconds(tx.now, wait),
    });
  else if (await updateLeased(tx, run, { ...failed, problem: error.message, status: 'FAILED', dueAt: null }))
    await finishGeneration(tx, run.generationId, { outcome: 'FAILED', error });
}

/** They are locked. Only the steps finished by a running one are charged. */
export async function cancelRuns(tx: Transaction, runs: Run[]): Promise<void> {
  for (const { id, status, generationId, doneCount, paidCount } of runs) {
    const paid = status === 'RUNNING' ? doneCount : paidCount;
    await tx.db.update(Run, id, {
      status: 'CANCELLED',
      problem: null,
      lease: null,
      dueAt: null,
      paidCount: paid,
    });
    await finishGeneration(tx, generationId, { outcome: 'CANCELLED', credits: paid - paidCount });
  }
}
