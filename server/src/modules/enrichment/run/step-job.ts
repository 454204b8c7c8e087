import { hasTeamRights } from '../../../kernel/access.js';
import { Context } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import { Job } from '../../../kernel/jobs.js';
import { whileLeased } from '../../../kernel/lease.js';
import { addWritingTime, Generation, GenerationError } from '../../ai/index.js';
import { lockEvent } from '../../events/index.js';
import { actAs } from '../../roles/index.js';
import { withDrafts } from '../game/game.js';
import { findGame } from '../game/read-game.js';
import type { Step } from '../plan/step.js';
import { findItems, findProposal } from '../proposals/find-proposals.js';
import { draftOf } from '../proposals/item.entity.js';
import { findGeneratedFaces } from '../proposals/provenance.js';
import { recordDrafts } from './record-drafts.js';
import {
  completeStep,
  failStep,
  type LeasedRun,
  renewLease,
  STEP_JOB,
  takeLease,
  updateLeased,
} from './run-state.js';
import { writeStep } from './write-step.js';

async function runStep(system: Context, run: LeasedRun, signal: AbortSignal): Promise<void> {
  const generation = await system.db.findOneByOrFail(Generation, { id: run.generationId });
  const ctx = await actAs(system, generation.userId);
  if (!hasTeamRights(ctx.viewer, run.eventId, 'ORGANIZER', 'STORY'))
    throw new Refusal('FORBIDDEN', 'La personne qui a lancé cette génération n’écrit plus cet événement.');
  const { options } = await findProposal(ctx, run.proposalId);
  const story = await findGame(ctx, run.eventId);
  const pending = (await findItems(ctx, [run.proposalId])).filter(
    ({ state, before, kind, key }) => state === 'PENDING' && (before === null || story[kind].has(key)),
  );
  const step = run.steps[run.doneCount] as Step;
  const drafts = await writeStep(
    ctx,
    { generation, isBuiltIn: run.isBuiltIn, seed: run.seed, signal },
    {
      step,
      options,
      game: withDrafts(story, pending.map(draftOf)),
      isAlone: run.steps.length === 1,
      generatedIds: await findGeneratedFaces(ctx, run),
    },
  );
  await ctx.transaction(async (tx) => {
    await lockEvent(tx, run.eventId);
    if (await completeStep(tx, run))
      await recordDrafts(tx, run, story, drafts, !run.isBuiltIn && step.kind !== 'MEND');
  });
}

function asGenerationError({ services }: Context, error: unknown): GenerationError {
  if (error instanceof GenerationError) return error;
  if (error instanceof Refusal) return new GenerationError('INTERRUPTED', { message: error.message });
  services.log.error({ error }, 'proposal step failed');
  return new GenerationError('INTERRUPTED');
}

/** One step per job, so that a long proposal takes turns with the others. */
export const stepJob = new Job<{ runId: string }>(
  STEP_JOB,
  async (ctx, { runId }, stopping) => {
    const run = await takeLease(ctx, runId);
    if (!run) return;
    const startedAt = performance.now();
    const renew = (): Promise<boolean> => renewLease(new Context(ctx.services), run);
    await whileLeased(renew, stopping, async (signal) => {
      try {
        await runStep(ctx, run, signal);
      } catch (error) {
        const isBusy = error instanceof Refusal && error.extensions.code === 'TRY_AGAIN';
        // The sweep then hands the step to a worker again.
        if (signal.aborted || isBusy) await updateLeased(ctx, run, { lease: null, dueAt: ctx.now });
        else await ctx.transaction((tx) => failStep(tx, run, asGenerationError(tx, error)));
      }
    });
    await addWritingTime(ctx, run.generationId, Math.round(performance.now() - startedAt));
  },
  'SLOW',
);
