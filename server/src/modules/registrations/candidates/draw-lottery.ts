import { createHash, randomBytes } from 'node:crypto';
import type { Transaction } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import { formatInstant } from '../../../kernel/french.js';
import { recordAudit } from '../../audit/index.js';
import { type GameEvent, lockEvent, rereadEvent } from '../../events/index.js';
import { secondsUntilOpening } from '../gates/gates.js';
import { findSeating, type Seating } from '../gates/seating.js';
import { closedReason } from '../seats.js';
import { Lottery } from './lottery.entity.js';
import { findCandidateIds, serveCandidates } from './queue-candidates.js';

/** Anyone who has the seed and the ids can check it. */
function drawOrder(seed: string, ids: string[]): string[] {
  return ids
    .map((id) => ({ id, ticket: createHash('sha256').update(`${seed}:${id}`).digest() }))
    .sort((a, b) => a.ticket.compare(b.ticket))
    .map(({ id }) => id);
}

export function drawRefusal(seating: Seating, candidateCount: number, now: Date): string | null {
  const { event } = seating;
  const { registrationDeadline: deadline, timeZone } = event;
  if (event.registrationMode !== 'LOTTERY')
    return 'Cet événement n’attribue pas ses places par tirage au sort.';

  if (seating.isDrawn) return 'Le tirage au sort a déjà eu lieu.';
  if (secondsUntilOpening(seating, now) !== null)
    return 'Attendez que les inscriptions soient ouvertes pour tous les tarifs.';
  if (deadline && deadline > now && deadline.getTime() !== event.eventDate?.getTime()) {
    return `Les candidatures sont ouvertes jusqu’au ${formatInstant(deadline, timeZone)} : attendez, ou avancez leur clôture.`;
  }
  return (
    closedReason(event, now) ?? (candidateCount === 0 ? 'Il n’y a aucune candidature à tirer au sort.' : null)
  );
}

/** The server picks the seed, once, so that nobody can try several. */
export async function drawLottery(tx: Transaction, eventId: string): Promise<GameEvent> {
  const event = await lockEvent(tx, eventId);
  const candidateIds = await findCandidateIds(tx, eventId);
  const refusal = drawRefusal(await findSeating(tx, event), candidateIds.length, tx.now);
  if (refusal) throw new Refusal('INVALID_STATE', refusal);

  const seed = randomBytes(16).toString('hex');
  const ids = drawOrder(seed, candidateIds);
  await tx.db.insert(Lottery, { eventId, seed, drawnAt: tx.now, candidateCount: ids.length });
  await tx.db.query(
    `UPDATE registrations SET lottery_rank = rank
     FROM unnest($1::uuid[]) WITH ORDINALITY AS drawn (id, rank) WHERE registrations.id = drawn.id`,
    [ids],
  );
  await recordAudit(tx, 'lottery.drawn', { eventId, details: { count: ids.length } });
  await serveCandidates(tx, event, ids);
  return rereadEvent(tx, eventId);
}
