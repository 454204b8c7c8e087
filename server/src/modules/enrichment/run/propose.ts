import { IsNull } from 'typeorm';
import type { Transaction } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import { newId } from '../../../kernel/rows.js';
import { startGeneration } from '../../ai/index.js';
import { lockEvent } from '../../events/index.js';
import { baselineOf } from '../plan/baseline.js';
import { planProposal } from '../plan/plan-proposal.js';
import type { Planner } from '../plan/planner.js';
import type { ProposeInput } from '../plan/propose-input.js';
import { TASK_LABELS } from '../plan/task.js';
import { findProposal } from '../proposals/find-proposals.js';
import { Item } from '../proposals/item.entity.js';
import { Proposal } from '../proposals/proposal.entity.js';
import { Run } from '../proposals/run.entity.js';
import { cancelRuns, wake } from './run-state.js';

/** Its event is locked. */
export async function startRun(
  tx: Transaction,
  { steps, capacity, game }: Planner,
  run: Pick<Run, 'eventId' | 'proposalId' | 'itemId' | 'generationId' | 'seed'>,
): Promise<void> {
  const id = newId();
  const progress = { doneCount: 0, paidCount: 0, failedTries: 0, status: 'RUNNING', dueAt: tx.now } as const;
  await tx.db.insert(Run, {
    ...run,
    ...progress,
    id,
    steps,
    baseline: baselineOf(steps, game),
    isBuiltIn: capacity === null,
  });
  await wake(tx, [id]);
}

export async function propose(tx: Transaction, eventId: string, input: ProposeInput): Promise<Proposal> {
  await lockEvent(tx, eventId);
  const { wish, planner } = await planProposal(tx, eventId, input);
  const { task, options, seed } = wish;
  const generation = await startGeneration(tx, {
    eventId,
    label: TASK_LABELS[task],
    credits: planner.steps.length,
    isBuiltIn: planner.capacity === null,
  });
  const { provider, model, userId: authorId } = generation;
  const id = newId();
  await tx.db.insert(Proposal, { id, eventId, authorId, task, options, provider, model, createdAt: tx.now });
  await startRun(tx, planner, { eventId, proposalId: id, itemId: null, generationId: generation.id, seed });
  return findProposal(tx, id);
}

/** Locks its event, then its run. */
export async function lockProposal(tx: Transaction, id: string): Promise<{ proposal: Proposal; run: Run }> {
  const proposal = await findProposal(tx, id);
  await lockEvent(tx, proposal.eventId);
  const where = { proposalId: id, itemId: IsNull() };
  return { proposal, run: await tx.db.findOneOrFail(Run, { where, lock: { mode: 'for_no_key_update' } }) };
}

export async function cancelProposal(tx: Transaction, id: string): Promise<Proposal> {
  const { proposal, run } = await lockProposal(tx, id);
  if (run.status === 'READY') throw new Refusal('INVALID_STATE', 'Cette proposition est déjà terminée.');
  await cancelRuns(tx, [run]);
  return proposal;
}

export async function resumeProposal(tx: Transaction, id: string): Promise<Proposal> {
  const { proposal, run } = await lockProposal(tx, id);
  if (run.status === 'RUNNING' || run.status === 'READY')
    throw new Refusal('INVALID_STATE', 'Seule une proposition interrompue peut être reprise.');
  if (await tx.db.existsBy(Item, { proposalId: id, state: 'ACCEPTED' }))
    throw new Refusal(
      'INVALID_STATE',
      'Une partie de cette proposition est déjà acceptée : annulez-la d’abord, ou lancez « Améliorer avec IA ».',
    );
  const { id: generationId } = await startGeneration(tx, {
    eventId: run.eventId,
    label: TASK_LABELS[proposal.task],
    credits: run.steps.length - run.paidCount,
    isBuiltIn: run.isBuiltIn,
  });
  await tx.db.update(Run, run.id, {
    generationId,
    status: 'RUNNING',
    problem: null,
    failedTries: 0,
    dueAt: tx.now,
  });
  await wake(tx, [run.id]);
  return proposal;
}
