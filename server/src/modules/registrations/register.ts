import type { Transaction } from '../../kernel/context.js';
import { Refusal } from '../../kernel/errors.js';
import { selectAll } from '../../kernel/rows.js';
import { together } from '../../kernel/together.js';
import { isId } from '../../kernel/validation.js';
import { eventsVisibleTo, eventsVisibleToAnyAccount, lockEventAndRead } from '../events/index.js';
import { notifyUsers } from '../inbox/index.js';
import { completeProfile, requireWard } from '../people/index.js';
import { allocateSeats } from './allocate-seats.js';
import { enrol, type Entrant, readQueueEnd } from './enrol.js';
import { requireMinimumAge } from './gates/age.js';
import { tierGate } from './gates/gates.js';
import { findSeating, type Seating } from './gates/seating.js';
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

async function findLive(
  tx: Transaction,
  eventId: string,
  userIds: string[],
): Promise<Map<string, Registration>> {
  const where = "event_id = $1 AND user_id = ANY($2) AND status <> 'CANCELLED'";
  const registrations = await selectAll(tx.db, Registration, { where }, [eventId, userIds]);
  return new Map(registrations.map((registration) => [registration.userId, registration]));
}

/** `tx` is the one transaction, as that person. */
interface Applicant {
  tx: Transaction;
  request: RegistrationRequest;
}

const userIdOf = ({ tx, request }: Applicant): string => request.childId ?? tx.requireViewer().id;

async function prepare(applicant: Applicant, eventId: string): Promise<void> {
  const { tx, request } = applicant;
  const userId = userIdOf(applicant);
  if (request.childId != null) requireWard(tx, userId);
  if (request.birthDate) await completeProfile(tx, userId, { birthDate: request.birthDate });
  await requireNoRecord(tx, eventId, userId);
}

const noSeatLeft = (): Refusal =>
  new Refusal('REGISTRATION_CLOSED', 'Il ne reste plus de place, et il n’y a pas de liste d’attente.');

function requireSameTier(existing: Registration, { tierId }: RegistrationRequest): void {
  if (tierId == null || tierId === existing.tierId) return;
  throw new Refusal(
    'INVALID_STATE',
    'Vous avez déjà une inscription à un autre tarif : annulez-la d’abord, ou écrivez à l’équipe.',
  );
}

async function admit(applicant: Applicant, seating: Seating): Promise<Entrant> {
  const { tx, request } = applicant;
  const userId = userIdOf(applicant);
  const tier = chooseTier(seating.tiers, request);
  const { availability, reason } = tierGate(seating, tier, tx.now);
  if (reason) throw new Refusal('REGISTRATION_CLOSED', reason);
  if (availability === 'FULL') throw noSeatLeft();
  requireAccessCode(tier, request);
  await requireMinimumAge(tx, seating.event, userId);
  const status = availability === 'CANDIDACY' ? 'PENDING' : 'WAITING_LIST';
  return { userId, tierId: tier.id, priceCents: priceOf(tier, seating.event), status };
}

/**
 * Everyone joins the end of the queue, so a newcomer cannot overtake it. One refusal refuses them all.
 * With no viewer, `tx` finds only an event that any account may see.
 */
export async function registerAll(
  tx: Transaction,
  eventId: string,
  applicants: Applicant[],
): Promise<Registration[]> {
  const userIds = applicants.map(userIdOf);
  await together(...applicants.map((applicant) => prepare(applicant, eventId)));
  const policy = tx.viewer ? eventsVisibleTo(tx.viewer) : eventsVisibleToAnyAccount();
  const [event, [existing, seating, queueEnd]] = await lockEventAndRead(tx, eventId, policy, (locked) =>
    together(findLive(tx, eventId, userIds), findSeating(tx, locked), readQueueEnd(tx, eventId)),
  );
  // Someone who clicks twice at once is admitted once, then treated as registered.
  const newcomers = applicants.filter((applicant, rank) => {
    const userId = userIdOf(applicant);
    return !existing.has(userId) && userIds.indexOf(userId) === rank;
  });
  let live = existing;
  if (newcomers.length > 0) {
    const entrants = await together(...newcomers.map((applicant) => admit(applicant, seating)));
    const ids = (await enrol(tx, eventId, entrants, queueEnd)).map(({ id }) => id);
    await allocateSeats(tx, event, { ids, arePresent: true, freshTiers: seating.tiers });
    live = await findLive(tx, eventId, userIds);
  }
  const registrationOf = (applicant: Applicant): Registration =>
    live.get(userIdOf(applicant)) as Registration;
  for (const applicant of applicants) requireSameTier(registrationOf(applicant), applicant.request);
  // The gate was open to each, but there was no room for them all.
  if (!event.hasWaitingList && newcomers.some((one) => registrationOf(one).status === 'WAITING_LIST'))
    throw noSeatLeft();
  // A held seat gets its one letter when it is paid, or released.
  const told = newcomers.filter((one) => !awaitsPayment(registrationOf(one)));
  await together(
    ...told.map((one) => notifyUsers(one.tx, [userIdOf(one)], outcomeLetter(event, registrationOf(one)))),
  );
  return applicants.map(registrationOf);
}

export async function register(
  tx: Transaction,
  eventId: string,
  request: RegistrationRequest = {},
): Promise<Registration> {
  return (await registerAll(tx, eventId, [{ tx, request }]))[0] as Registration;
}
