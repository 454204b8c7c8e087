import type { Transaction } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import { recordAudit } from '../../audit/index.js';
import { changeCast, revertCast } from '../../story/index.js';
import { CastProposal, findProposal } from './proposal.entity.js';
import { lockProposal } from './propose-cast.js';
import { findReview, type Review } from './review.js';

async function lockReview(tx: Transaction, id: string, seenVersion?: number | null): Promise<Review> {
  const proposal = await lockProposal(tx, id);
  if (seenVersion != null && seenVersion !== proposal.version)
    throw new Refusal('CONFLICT', 'Cette proposition vient d’être modifiée ailleurs : relisez-la.');
  return findReview(tx, proposal);
}

async function update(
  tx: Transaction,
  { id, version }: CastProposal,
  changes: Partial<Pick<CastProposal, 'places' | 'status' | 'startedIds' | 'endedIds'>>,
): Promise<CastProposal> {
  await tx.db.update(CastProposal, id, { ...changes, version: version + 1 });
  return findProposal(tx, id);
}

/** In each player's own history, which would otherwise end on a former character. */
function recordPlaces(
  tx: Transaction,
  { proposal, changedIds }: Review,
  places: CastProposal['places'],
): Promise<void> {
  const subjects = changedIds.map((registrationId) => ({
    eventId: proposal.eventId,
    details: { registrationId, characterId: places[registrationId] },
  }));
  return recordAudit(tx, 'cast.placed', ...subjects);
}

/** It may break a rule: the board shows it, and applying is refused. */
export async function moveInCast(
  tx: Transaction,
  id: string,
  move: { registrationId: string; characterId: string | null; version?: number | null },
): Promise<CastProposal> {
  const review = await lockReview(tx, id, move.version);
  if (review.editRefusal) throw review.editRefusal;
  const role = move.characterId === null ? null : review.requireRole(move.characterId);
  return update(tx, review.proposal, {
    places: review.board.swapped(review.requirePlayer(move.registrationId), role),
  });
}

export async function applyCast(tx: Transaction, id: string, version?: number | null): Promise<CastProposal> {
  const review = await lockReview(tx, id, version);
  if (review.applyRefusal) throw review.applyRefusal;
  const { board, proposal, state } = review;
  const changed = review.problem.players.filter((player) => player.held !== board.roleOf(player));
  const leftIds = new Set(changed.map(({ held }) => held?.id));
  const endedIds = state.story.assignments
    .filter(({ characterId }) => leftIds.has(characterId))
    .map((one) => one.id);
  const started = changed.flatMap((player) => {
    const role = board.roleOf(player);
    if (!role) return [];
    const [only, second] = player.genders;
    return {
      registrationId: player.id,
      characterId: role.id,
      gender: role.gender === 'OPEN' && !second ? only : null,
    };
  });
  const startedIds = await changeCast(tx, proposal.eventId, endedIds, started);
  await recordPlaces(tx, review, proposal.places);
  await recordAudit(tx, 'cast.applied', { eventId: proposal.eventId, details: { count: changed.length } });
  return update(tx, proposal, { status: 'APPLIED', startedIds, endedIds });
}

export async function undoCast(tx: Transaction, id: string): Promise<CastProposal> {
  const review = await lockReview(tx, id);
  if (review.undoRefusal) throw review.undoRefusal;
  const { proposal, changedIds } = review;
  await revertCast(tx, proposal);
  await recordPlaces(tx, review, review.baseline.held);
  await recordAudit(tx, 'cast.undone', { eventId: proposal.eventId, details: { count: changedIds.length } });
  return update(tx, proposal, { status: 'READY', startedIds: [], endedIds: [] });
}
