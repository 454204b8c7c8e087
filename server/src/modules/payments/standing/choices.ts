import { z } from 'zod';
import type { Transaction } from '../../../kernel/context.js';
import { invalidFields, Refusal } from '../../../kernel/errors.js';
import { amountField, formatAmount } from '../../../kernel/money.js';
import { parseInput } from '../../../kernel/validation.js';
import {
  confirmHeldSeat,
  confirmIfCovered,
  findRegistration,
  journalRegistrations,
  lockRegistration,
  Registration,
  settleCharges,
} from '../../registrations/index.js';
import { Payee } from '../accounts/payee.js';
import { closeCheckouts } from '../checkouts/close-checkouts.js';
import { howToPay } from '../reminders/how-to-pay.js';
import { donationRefusal, isTreasurer, membershipRefusal, offlineRefusal } from './abilities.js';
import { findStanding, type Standing } from './standing.js';

async function lockStanding(tx: Transaction, id: string): Promise<Standing> {
  const { event, registration } = await lockRegistration(tx, id);
  return findStanding(tx, registration, event);
}

function refuse(reason: string | null): void {
  if (reason) throw new Refusal('INVALID_STATE', reason);
}

async function change(
  tx: Transaction,
  { event, registration }: Standing,
  changes: Partial<Registration>,
): Promise<Registration> {
  await tx.db.update(Registration, registration.id, changes);
  await settleCharges(tx, [registration.id]);
  await confirmIfCovered(tx, event, registration);
  return findRegistration(tx, registration.id);
}

export async function payOffline(tx: Transaction, id: string): Promise<Registration> {
  const standing = await lockStanding(tx, id);
  const { event, registration } = standing;
  if (registration.status === 'CONFIRMED') return registration;
  refuse(offlineRefusal(standing, tx.now));
  await closeCheckouts(tx, { registrationId: id });
  await confirmHeldSeat(
    tx,
    event,
    registration,
    ...howToPay(standing, await tx.db.findOneBy(Payee, { eventId: event.id })),
  );
  await journalRegistrations(tx, 'registration.pays_offline', [registration]);
  return findRegistration(tx, id);
}

export async function setMembership(tx: Transaction, id: string, isMember: boolean): Promise<Registration> {
  const standing = await lockStanding(tx, id);
  refuse(membershipRefusal(tx, standing));
  const isMembershipChecked = isTreasurer(tx, standing.event.id);
  if (isMember === standing.isMember && isMembershipChecked === standing.isMembershipChecked)
    return standing.registration;
  await journalRegistrations(tx, isMember ? 'membership.waived' : 'membership.charged', [
    standing.registration,
  ]);
  return change(tx, standing, { isMember, isMembershipChecked });
}

export async function setDonation(tx: Transaction, id: string, amountCents: number): Promise<Registration> {
  parseInput(z.object({ amountCents: amountField('Le don') }), { amountCents });
  const standing = await lockStanding(tx, id);
  const { donationCents, dueCents, event, registration } = standing;
  if (amountCents === donationCents) return registration;
  refuse(donationRefusal(tx, standing));
  const givenCents = donationCents - Math.max(dueCents, 0);
  if (amountCents < givenCents && !isTreasurer(tx, event.id))
    throw invalidFields({
      amountCents: `Vous avez déjà versé ${formatAmount(givenCents)} de don : écrivez à l’équipe pour le reprendre.`,
    });
  await journalRegistrations(tx, 'donation.set', [registration], { cents: amountCents });
  return change(tx, standing, { donationCents: amountCents });
}
