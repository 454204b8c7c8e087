import type { Context, Transaction } from '../../../kernel/context.js';
import { fold } from '../../../kernel/french.js';
import { insertAll, newId } from '../../../kernel/rows.js';
import { User } from '../../accounts/index.js';
import { BLANK_PROFILE, Profile } from '../../people/index.js';
import type { PersonInput } from './person.input.js';

/** Makes an unclaimed user for each, even when the address has an account. */
export async function createRecords<Person extends PersonInput>(
  tx: Transaction,
  eventId: string,
  people: Person[],
): Promise<(Person & { userId: string })[]> {
  const records = people.map((person) => ({ ...person, userId: newId() }));
  await insertAll(
    tx.db,
    User,
    records.map(({ userId, firstName, lastName, email }) => ({
      id: userId,
      firstName,
      lastName,
      contactEmail: email,
      status: 'ACTIVE' as const,
      unclaimedEventId: eventId,
      createdAt: tx.now,
    })),
  );
  await insertAll(
    tx.db,
    Profile,
    records.map(({ userId, phone, birthDate }) => ({ ...BLANK_PROFILE, userId, phone, birthDate })),
  );
  return records;
}

/** What is absent stays as it is. */
export async function changeRecord(
  tx: Transaction,
  userId: string,
  { firstName, lastName, email, phone, birthDate }: Partial<PersonInput>,
): Promise<void> {
  await tx.db.update(User, userId, {
    firstName,
    lastName,
    contactEmail: email,
    version: () => 'version + 1',
  });
  await tx.db.upsert(Profile, { ...BLANK_PROFILE, userId, phone, birthDate }, ['userId']);
}

export interface Registrant extends Required<PersonInput> {
  registrationId: string;
  isLive: boolean;
  isUnclaimed: boolean;
}

/** For those who manage the participants. A child's address is their guardian's. */
export function findRegistrants(ctx: Context, eventId: string): Promise<Registrant[]> {
  return ctx.db.query(
    `SELECT r.id AS "registrationId", r.status <> 'CANCELLED' AS "isLive", phone, birth_date::text AS "birthDate",
            person.first_name AS "firstName", person.last_name AS "lastName",
            lower(coalesce(person.email, person.contact_email, guardian.email)) AS email,
            person.unclaimed_event_id IS NOT NULL AS "isUnclaimed"
     FROM registrations r JOIN users person ON person.id = r.user_id
     LEFT JOIN users guardian ON guardian.id = person.guardian_id LEFT JOIN profiles ON profiles.user_id = person.id
     WHERE r.event_id = $1 ORDER BY r.queue_position`,
    [eventId],
  );
}

/** One address with different names is several people. */
export function identityOf({ email, firstName, lastName }: PersonInput): string {
  return JSON.stringify([email?.toLowerCase() ?? '', fold(firstName), fold(lastName)]);
}
