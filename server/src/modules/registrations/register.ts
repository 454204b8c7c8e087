import type { Transaction } from '../../kernel/context.js';
import { Refusal } from '../../kernel/errors.js';
import { selectAll } from '../../kernel/rows.js';
import { together } from '../../kernel/together.js';
import { isId } from '../../kernel/validation.js';
import { eventsVisibleTo, lockEventAndRead } from '../events/index.js';
import { notifyUsers } from '../inbox/index.js';
import { completeProfile, requireWard } from '../people/index.js';
import { allocateSeats } from './allocate-seats.js';
import { enrol, readQueueEnd } from './enrol.js';
import { requireMinimumAge } from './gates/age.js';
import { tierGate } from './gates/gates.js';
import { findSeating } from './gates/seating.js';
import { outcomeLetter } from './letters.js';
import { Registration } from './registration.entity.js';
import { awaitsPayment } from './seats.js';
import { chooseTier, priceOf, requireAccessCode, type TierChoice } from './tiers/choose-tier.js';

export interface RegistrationRequest extends TierChoice {
  childId?: string | null;
  birthDate?: string | null;
}

/** They would otherwise hold two seats: their own, and the one that the team entered for them. */
async function requireNoRecord(tx: Transaction, eventId: string, userId: string): Promise<void> {
  if (!isId(eventId)) return;
  const records = await tx.db.query<unknown[]>(
    `SELECT FROM users record JOIN registrations ON user_id = record.id, users person
     WHERE record.unclaimed_event_id = $1 AND registrations.status <> 'CANCELLED' AND person.id = $2
       AND record.contact_email = (SELECT email FROM users WHERE id = $3)
       AND search_fold(record.first_name || record.last_name) = search_fold(person.first_name || person.last_name)`,
    [eventId, userId, tx.requireViewer().id],
  );
  if (records.length > 0)
    throw new Refusal(
      'INVALID_STATE',
      'L’équipe a déjà enregistré cette inscription : acceptez-la dans « Mes invitations ».',
    );
}

function findLive(tx: Transaction, eventId: string, userId: string): Promise<Registration[]> {
  return selectAll(
    tx.db,
    Registration,
    { where: "event_id = $1 AND user_id = $2 AND status <> 'CANCELLED'" },
    [eventId, userId],
  );
}

/** Everyone joins the end of the queue, so a newcomer cannot overtake it. */
export async function register(
  tx: Transaction,
  eventId: string,
  request: RegistrationRequest = {},
): Promise<Registration> {
  const viewer = tx.requireViewer();
  const userId = request.childId ?? viewer.id;
  if (request.childId != null) requireWard(tx, userId);
  if (request.birthDate) await completeProfile(tx, userId, { birthDate: request.birthDate });

  const [, [event, found]] = await together(
    requireNoRecord(tx, eventId, userId),
    lockEventAndRead(tx, eventId, eventsVisibleTo(viewer), (locked) =>
      together(findLive(tx, eventId, userId), findSeating(tx, locked), readQueueEnd(tx, eventId)),
    ),
  );
  const [[existing], seating, queueEnd] = found;
  if (existing) {
    if (request.tierId == null || request.tierId === existing.tierId) return existing;
    throw new Refusal(
      'INVALID_STATE',
      'Vous avez déjà une inscription à un autre tarif : annulez-la d’abord, ou écrivez à l’équipe.',
    );
  }

  const tier = chooseTier(seating.tiers, request);
  const { availability, reason } = tierGate(seating, tier, tx.now);
  if (reason) throw new Refusal('REGISTRATION_CLOSED', reason);
  if (availability === 'FULL')
    throw new Refusal(
      'REGISTRATION_CLOSED',
      'Il ne reste plus de place, et il n’y a pas de liste d’attente.',
    );
  requireAccessCode(tier, request);
  await requireMinimumAge(tx, event, userId);

  const status = availability === 'CANDIDACY' ? 'PENDING' : 'WAITING_LIST';
  const entered = await enrol(
    tx,
    eventId,
    [{ userId, tierId: tier.id, priceCents: priceOf(tier, event), status }],
    queueEnd,
  );
  await allocateSeats(tx, event, {
    ids: entered.map(({ id }) => id),
    arePresent: true,
    freshTiers: seating.tiers,
  });
  const [registration] = (await findLive(tx, eventId, userId)) as [Registration];
  // A held seat gets its one letter when it is paid, or released.
  if (!awaitsPayment(registration)) await notifyUsers(tx, [userId], outcomeLetter(event, registration));
  return registration;
}
