import { IsNull } from 'typeorm';
import { z } from 'zod';
import { hasTeamRights } from '../../../kernel/access.js';
import type { Transaction } from '../../../kernel/context.js';
import { invalidFields, Refusal } from '../../../kernel/errors.js';
import { parseInput } from '../../../kernel/validation.js';
import { displayNameOf, User } from '../../accounts/index.js';
import { lockEvent } from '../../events/index.js';
import { requirePastBirth } from '../../people/index.js';
import { hasSensitiveAnswers } from '../../questionnaires/index.js';
import {
  chooseTier,
  confirmSeats,
  enrol,
  findRegistrations,
  findTiers,
  journalRegistrations,
  LedgerLine,
  lockRegistration,
  priceOf,
  type Registration,
  Room,
  shiftLimits,
} from '../../registrations/index.js';
import { inviteRecords } from './invite-to-claim.js';
import { type NewParticipantInput, type Overflow, personFields, type PersonInput } from './person.input.js';
import { changeRecord, createRecords, findRegistrants, identityOf } from './records.js';

const AT_ONCE = 500;
const HOW_MANY = `Ajoutez de 1 à ${AT_ONCE} personnes à la fois, ou importez un fichier.`;

const additionFields = z.object({
  people: z
    .array(personFields.extend({ tierId: z.string().nullish() }))
    .min(1, HOW_MANY)
    .max(AT_ONCE, HOW_MANY),
});

export interface Addition {
  eventId: string;
  people: NewParticipantInput[];
  overflow?: Overflow | null;
  invite: boolean;
}

export async function addParticipants(tx: Transaction, addition: Addition): Promise<Registration[]> {
  const { eventId, overflow, invite } = addition;
  const { people } = parseInput(additionFields, addition);
  const event = await lockEvent(tx, eventId);
  const tiers = await findTiers(tx, [eventId]);
  const known = new Set((await findRegistrants(tx, eventId)).filter(({ isLive }) => isLive).map(identityOf));
  const room = new Room(event, tiers, overflow === 'RAISE_LIMITS');
  const placed = people.map((person, index) => {
    requirePastBirth(tx, person.birthDate, `people.${index}.birthDate`);
    if (known.has(identityOf(person)))
      throw invalidFields({
        [`people.${index}.lastName`]: `${displayNameOf(person)} figure déjà parmi les participants.`,
      });
    known.add(identityOf(person));
    const tier = chooseTier(tiers, person, `people.${index}.tierId`);
    return {
      ...person,
      tierId: tier.id,
      priceCents: priceOf(tier, event),
      hasSeat: room.take(tier.id),
      status: 'WAITING_LIST' as const,
    };
  });
  if (room.overflowCount > 0 && !overflow) {
    throw invalidFields({
      overflow: room.overflowAdvice,
    });
  }

  await shiftLimits(tx, event, room.raises);
  const added = await enrol(tx, eventId, await createRecords(tx, eventId, placed));
  await confirmSeats(
    tx,
    added.filter(({ hasSeat }) => hasSeat),
  );
  await journalRegistrations(tx, 'registration.added', added);
  if (invite) await inviteRecords(tx, event, added);
  return findRegistrations(
    tx,
    eventId,
    added.map(({ id }) => id),
  );
}

/** Whoever owns the address can claim the registration, and then reads its answers and its ledger. */
async function requireRightToRedirect(
  tx: Transaction,
  { id: registrationId, eventId }: Registration,
): Promise<void> {
  const refusal = (data: string): Refusal =>
    invalidFields({
      email: `Pour cette inscription, seul un membre de l’équipe ayant accès ${data} peut changer l’adresse.`,
    });
  if (
    !hasTeamRights(tx.viewer, eventId, 'ORGANIZER', 'HEALTH') &&
    (await hasSensitiveAnswers(tx, registrationId))
  )
    throw refusal('aux données de santé');
  // The charge of a tier, an option or a membership is only its public price.
  if (
    !hasTeamRights(tx.viewer, eventId, 'ORGANIZER', 'MONEY') &&
    (await tx.db.existsBy(LedgerLine, [
      { registrationId, subjectId: IsNull() },
      { registrationId, purpose: 'DONATION' },
    ]))
  )
    throw refusal('aux paiements');
}

export async function updateUnclaimed(
  tx: Transaction,
  registrationId: string,
  input: PersonInput,
): Promise<Registration> {
  const fields = parseInput(personFields, input);
  requirePastBirth(tx, fields.birthDate);
  const { event, registration } = await lockRegistration(tx, registrationId);
  const record = await tx.db.findOneBy(User, { id: registration.userId, unclaimedEventId: event.id });
  if (!record)
    throw new Refusal('INVALID_STATE', 'Cette personne a son compte : elle seule modifie son profil.');
  if (fields.email && fields.email.toLowerCase() !== record.contactEmail?.toLowerCase())
    await requireRightToRedirect(tx, registration);
  await changeRecord(tx, registration.userId, fields);
  await journalRegistrations(tx, 'registration.person_edited', [registration]);
  return registration;
}
