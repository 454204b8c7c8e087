import { Any } from 'typeorm';
import { z } from 'zod';
import type { Transaction } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import { LIMITS } from '../../../kernel/limits.js';
import { newId } from '../../../kernel/rows.js';
import { integerBetween, parseInput } from '../../../kernel/validation.js';
import { RateLimit } from '../../accounts/index.js';
import { lockEvent } from '../../events/index.js';
import { requireSolvable } from '../rules/solve.js';
import { type CastingState, findCasting } from '../setup/find-casting.js';
import { baselineOf } from './baseline.js';
import { CastProposal, findProposal, findProposals } from './proposal.entity.js';
import type { ProposeCastArgs } from './proposal.types.js';
import { solveJob } from './solve-job.js';

const solves = new RateLimit('casting', 60, 60);

const fields = z.object({ timeLimitSeconds: integerBetween('Le temps de calcul', 1, LIMITS.castingSeconds) });

function requireBothSides({ problem: { players, roles } }: CastingState): void {
  if (players.length === 0)
    throw new Refusal('INVALID_STATE', 'Il n’y a encore aucun joueur confirmé à qui donner un rôle.');
  if (roles.length === 0)
    throw new Refusal('INVALID_STATE', 'Il n’y a encore aucun personnage à distribuer.');
}

/** The last one that was applied stays, so that it can be undone. */
async function forgetOldest(tx: Transaction, earlier: CastProposal[]): Promise<void> {
  const applied = earlier.find(({ status }) => status === 'APPLIED');
  const old = earlier.filter(
    (one, index) => one.status === 'FAILED' || (index >= LIMITS.castProposalsKept - 1 && one !== applied),
  );
  await tx.db.delete(CastProposal, { id: Any(old.map(({ id }) => id)) });
}

export async function proposeCast(tx: Transaction, args: ProposeCastArgs): Promise<CastProposal> {
  const { eventId, kind, sparesReaders } = args;
  const { timeLimitSeconds } = parseInput(fields, args);
  await lockEvent(tx, eventId);
  const earlier = await findProposals(tx, [eventId]);
  if (earlier.some(({ status }) => status === 'RUNNING'))
    throw new Refusal('INVALID_STATE', 'Un calcul est déjà en cours : attendez sa fin, ou annulez-le.');
  const state = await findCasting(tx, eventId);
  requireBothSides(state);
  await forgetOldest(tx, earlier);

  const authorId = tx.requireViewer().id;
  const [id, number] = [newId(), (earlier[0]?.number ?? 0) + 1];
  const common = { id, eventId, authorId, number, kind, sparesReaders, timeLimitSeconds, createdAt: tx.now };
  if (kind === 'BY_HAND') {
    const baseline = baselineOf(state);
    const { held } = baseline;
    await tx.db.insert(CastProposal, {
      ...common,
      status: 'READY',
      baseline,
      firstPlaces: held,
      places: held,
    });
  } else {
    requireSolvable(state.problem);
    await solves.enforce(tx, authorId);
    await tx.db.insert(CastProposal, { ...common, status: 'RUNNING', dueAt: tx.now });
    await solveJob.enqueue(tx, [{ id }]);
  }
  return findProposal(tx, id);
}

/** Locks its event, then reads it again: it may have changed during the wait. */
export async function lockProposal(tx: Transaction, id: string): Promise<CastProposal> {
  await lockEvent(tx, (await findProposal(tx, id)).eventId);
  return findProposal(tx, id);
}

/** Its worker, if it has one, stops on finding it gone. Returns its event. */
export async function discardCast(tx: Transaction, id: string): Promise<string> {
  const { eventId, status } = await lockProposal(tx, id);
  if (status === 'APPLIED')
    throw new Refusal('INVALID_STATE', 'Cette proposition est appliquée : annulez d’abord son application.');
  await tx.db.delete(CastProposal, id);
  return eventId;
}
