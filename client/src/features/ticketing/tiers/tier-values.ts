import * as z from 'zod/mini';
import { formatPrice, parseAmount, toAmountText } from '../../../shared/format/money';
import {
  amountInCents,
  optionalAmountInCents,
  optionalText,
  optionalWholeNumber,
  requiredText,
} from '../../../shared/forms/schema';
import type { Summary } from '../../../shared/forms/use-versioned-form';
import { optionalInstant, showWallTime, toFieldText } from '../../../shared/forms/wall-time';
import type { ManagedTierFragment } from './tiers.generated';

export type TierInput = Omit<ManagedTierFragment, '__typename' | 'id' | 'version' | 'heldSeats'>;

export type TierValues = Record<keyof TierInput, string>;

export const BLANK_TIER: TierValues = {
  name: '',
  description: '',
  priceCents: '',
  quota: '',
  opensAt: '',
  nextPriceCents: '',
  nextPriceAt: '',
  accessCode: '',
};

export function tierSchema(timeZone: string): z.ZodMiniType<TierInput, TierValues> {
  return z.object({
    name: requiredText,
    description: optionalText,
    priceCents: amountInCents,
    quota: optionalWholeNumber,
    opensAt: optionalInstant(timeZone),
    nextPriceCents: optionalAmountInCents,
    nextPriceAt: optionalInstant(timeZone),
    accessCode: optionalText,
  });
}

export function toTierValues(tier: TierInput, timeZone: string): TierValues {
  return {
    name: tier.name,
    description: tier.description ?? '',
    priceCents: toAmountText(tier.priceCents),
    quota: String(tier.quota ?? ''),
    opensAt: toFieldText(tier.opensAt, timeZone),
    nextPriceCents: tier.nextPriceCents === null ? '' : toAmountText(tier.nextPriceCents),
    nextPriceAt: toFieldText(tier.nextPriceAt, timeZone),
    accessCode: tier.accessCode ?? '',
  };
}

export function summarizeTier(values: TierValues): Summary<TierValues> {
  return {
    name: { label: 'Nom', text: values.name },
    description: { label: 'Description', text: values.description },
    priceCents: { label: 'Prix', text: formatPrice(parseAmount(values.priceCents) ?? 0) },
    quota: { label: 'Quota', text: values.quota },
    opensAt: { label: 'Ouverture', text: showWallTime(values.opensAt) },
    nextPriceCents: { label: 'Prix suivant', text: values.nextPriceCents },
    nextPriceAt: { label: 'Changement de prix', text: showWallTime(values.nextPriceAt) },
    accessCode: { label: 'Code d’accès', text: values.accessCode },
  };
}
