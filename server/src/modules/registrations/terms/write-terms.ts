import { Not } from 'typeorm';
import { z } from 'zod';
import type { Transaction } from '../../../kernel/context.js';
import { LIMITS } from '../../../kernel/limits.js';
import { amountField } from '../../../kernel/money.js';
import { integerBetween, parseInput, requireCurrentVersion } from '../../../kernel/validation.js';
import { recordAudit } from '../../audit/index.js';
import { type GameEvent, lockEvent, rereadEvent } from '../../events/index.js';
import { confirmIfCovered } from '../held-seats.js';
import { settleCharges } from '../ledger/settle-charges.js';
import { Registration } from '../registration.entity.js';
import {
  findTerms,
  OFFLINE_METHODS,
  PaymentTerms,
  type PaymentTermsInput,
  type RefundStep,
} from './payment-terms.entity.js';

function hasDistinctDays(steps: RefundStep[]): boolean {
  return new Set(steps.map(({ daysBefore }) => daysBefore)).size === steps.length;
}

function neverRises(steps: RefundStep[]): boolean {
  return steps.every(({ percent }, index) => percent <= (steps[index - 1]?.percent ?? percent));
}

const refundSteps = z
  .array(
    z.object({
      daysBefore: integerBetween('Le nombre de jours', 0, 365),
      percent: integerBetween('Le pourcentage', 1, 100),
    }),
  )
  .max(LIMITS.refundSteps, `Indiquez au plus ${LIMITS.refundSteps} paliers.`)
  .overwrite((steps) => steps.toSorted((a, b) => b.daysBefore - a.daysBefore))
  .refine(hasDistinctDays, 'Deux paliers tombent le même jour.')
  .refine(neverRises, 'Le pourcentage remboursé ne peut pas augmenter à l’approche du jeu.');

export const termsFields = z.object({
  holdMinutes: integerBetween('Le délai de paiement en minutes', 15, 2_880),
  offlineMethods: z
    .array(z.enum(OFFLINE_METHODS, 'Choisissez parmi le virement, le chèque et les espèces.'))
    .overwrite((methods) => OFFLINE_METHODS.filter((method) => methods.includes(method))),
  membershipCents: amountField('L’adhésion'),
  acceptsDonations: z.boolean(),
  depositCents: amountField('L’acompte'),
  graceDays: integerBetween('Le délai en jours', 1, 365),
  balanceDaysBefore: integerBetween('L’échéance en jours', 0, 365).nullable().default(null),
  sendsReminders: z.boolean(),
  refundSteps,
});

/** The event is locked, or new. */
export async function storeTerms(
  tx: Transaction,
  eventId: string,
  changes: Partial<PaymentTerms>,
): Promise<void> {
  await tx.db.upsert(PaymentTerms, { ...(await findTerms(tx, eventId)), ...changes }, ['eventId']);
}

async function chargeMembership(tx: Transaction, eventId: string, membershipCents: number): Promise<void> {
  const live = { eventId, status: Not('CANCELLED' as const) };
  await tx.db.update(Registration, live, { membershipCents });
  await settleCharges(
    tx,
    (await tx.db.findBy(Registration, live)).map(({ id }) => id),
  );
}

export async function setPaymentTerms(
  tx: Transaction,
  eventId: string,
  input: PaymentTermsInput,
  chargeRegistered = false,
): Promise<GameEvent> {
  const fields = parseInput(termsFields, input);
  const event = await lockEvent(tx, eventId);
  const terms = await findTerms(tx, eventId);
  requireCurrentVersion(terms, input.version);
  await storeTerms(tx, eventId, { ...fields, version: terms.version + 1 });
  if (chargeRegistered) await chargeMembership(tx, eventId, fields.membershipCents);
  for (const held of await tx.db.findBy(Registration, { eventId, pendingReason: 'PAYMENT' }))
    await confirmIfCovered(tx, event, held);
  await recordAudit(tx, 'payment_terms.updated', { eventId });
  return rereadEvent(tx, eventId);
}

export async function copyTerms(
  tx: Transaction,
  { original, copy }: { original: GameEvent; copy: GameEvent },
): Promise<void> {
  await storeTerms(tx, copy.id, termsFields.parse(await findTerms(tx, original.id)));
}
