import type { Control } from 'react-hook-form';
import * as z from 'zod/mini';
import { toAmountText } from '../../../../shared/format/money';
import { amountInCents, optionalWholeNumber, wholeNumber } from '../../../../shared/forms/schema';
import type { Row, Summary } from '../../../../shared/forms/use-versioned-form';
import { METHODS } from '../../../../shared/payment-methods';
import type { TermsEventFragment } from '../settings.generated';

export const OFFLINE_METHODS = ['TRANSFER', 'CHEQUE', 'CASH'] as const;

const amountOrNone = z.pipe(
  z.pipe(
    z.string(),
    z.transform((text) => text.trim() || '0'),
  ),
  amountInCents,
);

export const termsSchema = z.object({
  TRANSFER: z.boolean(),
  CHEQUE: z.boolean(),
  CASH: z.boolean(),
  holdMinutes: wholeNumber,
  membershipCents: amountOrNone,
  chargeRegistered: z.boolean(),
  acceptsDonations: z.boolean(),
  depositCents: amountOrNone,
  graceDays: wholeNumber,
  balanceDaysBefore: optionalWholeNumber,
  sendsReminders: z.boolean(),
  freeCancellationHours: wholeNumber,
  refundSteps: z.array(z.object({ daysBefore: wholeNumber, percent: wholeNumber })),
});

export type TermsValues = z.input<typeof termsSchema>;

export interface TermsProps {
  event: TermsEventFragment;
  control: Control<TermsValues, unknown, z.output<typeof termsSchema>>;
}

export const LABELS: Record<keyof TermsValues, string> = {
  ...METHODS,
  holdMinutes: 'Temps pour payer en ligne, en minutes',
  membershipCents: 'Adhésion en euros',
  chargeRegistered: 'Appliquer ce montant aux personnes déjà inscrites',
  acceptsDonations: 'Proposer d’ajouter un don',
  depositCents: 'Acompte en euros',
  graceDays: 'Délai pour payer, en jours',
  balanceDaysBefore: 'Échéance du solde, en jours avant le jeu',
  sendsReminders: 'Envoyer des rappels automatiques',
  freeCancellationHours: 'Annulation gratuite, en heures avant le jeu',
  refundSteps: 'Paliers de remboursement',
};

const amountText = (cents: number): string => (cents > 0 ? toAmountText(cents) : '');

export function toTermsRow({
  paymentTerms: terms,
  freeCancellationHours,
}: TermsEventFragment): Row<TermsValues> {
  return {
    version: terms.version,
    values: {
      TRANSFER: terms.offlineMethods.includes('TRANSFER'),
      CHEQUE: terms.offlineMethods.includes('CHEQUE'),
      CASH: terms.offlineMethods.includes('CASH'),
      holdMinutes: String(terms.holdMinutes),
      membershipCents: amountText(terms.membershipCents),
      chargeRegistered: false,
      acceptsDonations: terms.acceptsDonations,
      depositCents: amountText(terms.depositCents),
      graceDays: String(terms.graceDays),
      balanceDaysBefore: String(terms.balanceDaysBefore ?? ''),
      sendsReminders: terms.sendsReminders,
      freeCancellationHours: String(freeCancellationHours),
      refundSteps: terms.refundSteps.map(({ daysBefore, percent }) => ({
        daysBefore: String(daysBefore),
        percent: String(percent),
      })),
    },
  };
}

function textOf(value: TermsValues[keyof TermsValues]): string {
  if (typeof value === 'boolean') return value ? 'Oui' : 'Non';
  if (typeof value === 'string') return value;
  return value.map(({ daysBefore, percent }) => `${percent}\u00a0% jusqu’à J−${daysBefore}`).join(', ');
}

export function summarizeTerms(values: TermsValues): Summary<TermsValues> {
  const names = Object.keys(values) as (keyof TermsValues)[];
  return Object.fromEntries(
    names.map((name) => [name, { label: LABELS[name], text: textOf(values[name]) }]),
  ) as Summary<TermsValues>;
}
