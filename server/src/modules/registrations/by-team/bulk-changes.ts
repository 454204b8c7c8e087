import type { Transaction } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import { counted } from '../../../kernel/french.js';
import type { Letter } from '../../accounts/index.js';
import { rereadEvent } from '../../events/index.js';
import { notifyUsers } from '../../inbox/index.js';
import { allocateSeats, confirmSeats } from '../allocate-seats.js';
import { applySchedule, requireCancellable } from '../cancel-registration.js';
import { closeRegistrations } from '../end-registration.js';
import { findRegistrations, lockRegistrations } from '../find-registration.js';
import { journalRegistrations } from '../journal.js';
import { cancelledLetter } from '../letters.js';
import type { Registration } from '../registration.entity.js';
import { holdsSeat } from '../seats.js';
import { tellOutcomes } from '../candidates/queue-candidates.js';
import { findTiers } from '../tiers/read-tiers.js';
import { Room } from './room.js';
import { shiftLimits } from './shift-limits.js';

interface Bulk {
  eventId: string;
  ids: string[];
  notify: boolean;
}

export async function seatRegistrations(
  tx: Transaction,
  { eventId, ids, notify }: Bulk,
  raiseLimits: boolean,
): Promise<Registration[]> {
  const { event, registrations } = await lockRegistrations(tx, eventId, ids);
  if (event.status === 'CANCELLED') throw new Refusal('REGISTRATION_CLOSED', 'Cet événement est annulé.');
  const unseated = registrations.filter(({ status }) => status === 'PENDING' || status === 'WAITING_LIST');
  const room = new Room(event, await findTiers(tx, [eventId]), raiseLimits);
  for (const registration of unseated) if (!holdsSeat(registration)) room.take(registration.tierId);
  if (room.overflowCount > 0 && !raiseLimits)
    throw new Refusal(
      'LIMIT_REACHED',
      `Il manque ${counted(room.overflowCount, 'place')} pour confirmer ces inscriptions.`,
    );

  await shiftLimits(tx, event, room.raises);
  await confirmSeats(tx, unseated);
  await journalRegistrations(tx, 'registration.selected', unseated);
  if (notify)
    await tellOutcomes(
      tx,
      event,
      unseated.map(({ id }) => id),
    );
  // A family that waited together may now fit.
  await allocateSeats(tx, await rereadEvent(tx, eventId));
  return findRegistrations(tx, eventId, ids);
}

export async function cancelRegistrations(
  tx: Transaction,
  { eventId, ids, notify }: Bulk,
  { lowerLimits, onRequest }: { lowerLimits: boolean; onRequest: boolean },
): Promise<Registration[]> {
  const { event, registrations } = await lockRegistrations(tx, eventId, ids);
  const live = registrations.filter(({ status }) => status !== 'CANCELLED');
  for (const registration of live) requireCancellable(registration, event, tx.now);
  const freed = new Map<string, number>();
  for (const id of live.filter(holdsSeat).flatMap(({ tierId }) => [tierId, eventId]))
    freed.set(id, (freed.get(id) ?? 0) - 1);

  const letters: [userIds: string[], Letter][] = [];
  if (onRequest)
    for (const one of live)
      letters.push([[one.userId], await applySchedule(tx, event, one, { isByTeam: true, onRequest })]);
  else letters.push([live.map(({ userId }) => userId), cancelledLetter(event, true)]);

  await closeRegistrations(tx, live);
  await journalRegistrations(tx, 'registration.cancelled', live);
  if (notify) for (const [userIds, letter] of letters) await notifyUsers(tx, userIds, letter);
  if (lowerLimits) await shiftLimits(tx, event, freed);
  await allocateSeats(tx, await rereadEvent(tx, eventId));
  return registrations;
}
