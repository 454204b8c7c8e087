import { z } from 'zod';
import type { Transaction } from '../../../kernel/context.js';
import { invalidFields, Refusal } from '../../../kernel/errors.js';
import { fold } from '../../../kernel/french.js';
import { emailSchema, parseInput } from '../../../kernel/validation.js';
import { displayNameOf, lockUser, User } from '../../accounts/index.js';
import { type Claim, findClaims, inviteRecords } from '../../participants/index.js';
import { addChild, completeProfile, findChildren } from '../../people/index.js';
import {
  findRegistration,
  journalRegistrations,
  lockRegistration,
  type Registration,
} from '../../registrations/index.js';
import { mergeRecord } from './merge-record.js';

async function findClaim(tx: Transaction, id: string): Promise<Claim> {
  const claim = (await findClaims(tx)).find((one) => one.id === id);
  if (!claim) throw new Refusal('NOT_FOUND', 'Cette inscription ne vous est plus proposée.');
  return claim;
}

/** The team may have changed the record during the wait for the lock. */
async function lockClaim(tx: Transaction, id: string): ReturnType<typeof lockRegistration> {
  await findClaim(tx, id);
  const locked = await lockRegistration(tx, id);
  await findClaim(tx, id);
  return locked;
}

async function childNamedIn(tx: Transaction, claim: Claim, given?: string | null): Promise<User> {
  const known = (await findChildren(tx)).find((child) => fold(displayNameOf(child)) === fold(claim.name));
  if (known) return known;
  const birthDate = given ?? claim.birthDate;
  if (!birthDate) throw invalidFields({ birthDate: 'Indiquez la date de naissance de votre enfant.' });
  const parent = await tx.db.findOneByOrFail(User, { id: tx.requireViewer().id });
  return addChild(tx, {
    firstName: claim.firstName || claim.lastName,
    lastName: claim.lastName || parent.lastName,
    birthDate,
  });
}

export async function acceptClaim(
  tx: Transaction,
  id: string,
  asChild: boolean,
  birthDate?: string | null,
): Promise<Registration> {
  const viewer = await lockUser(tx, tx.requireViewer().id);
  const claim = await findClaim(tx, id);
  const { id: userId } = asChild ? await childNamedIn(tx, claim, birthDate) : viewer;
  await completeProfile(tx, userId, claim);
  await lockClaim(tx, id);
  await mergeRecord(tx, claim.userId, userId);
  const claimed = await findRegistration(tx, id);
  await journalRegistrations(tx, 'registration.claimed', [claimed]);
  return claimed;
}

export async function forwardClaim(tx: Transaction, id: string, address: string): Promise<void> {
  const { email } = parseInput(z.object({ email: emailSchema }), { email: address });
  const { event, registration } = await lockClaim(tx, id);
  const { email: own } = await tx.db.findOneByOrFail(User, { id: tx.requireViewer().id });
  if (email.toLowerCase() === own?.toLowerCase())
    throw invalidFields({ email: 'C’est votre propre adresse.' });
  await tx.db.update(User, registration.userId, { contactEmail: email.toLowerCase() });
  await inviteRecords(tx, event, [registration]);
}

export async function declineClaim(tx: Transaction, id: string): Promise<void> {
  const { registration } = await lockClaim(tx, id);
  await tx.db.update(User, registration.userId, { contactEmail: null });
  await journalRegistrations(tx, 'registration.disowned', [registration]);
}
