import * as z from 'zod/mini';
import { toAmountText } from '../../../shared/format/money';
import {
  amountInCents,
  optionalText,
  optionalWholeNumber,
  requiredText,
  wholeNumber,
} from '../../../shared/forms/schema';
import type { Summary } from '../../../shared/forms/use-versioned-form';
import type { ManagedOptionFragment } from './catalogue.generated';

export const optionSchema = z.object({
  name: requiredText,
  description: optionalText,
  priceCents: amountInCents,
  stock: optionalWholeNumber,
  maxPerPerson: wholeNumber,
});

type OptionValues = z.input<typeof optionSchema>;

export function toOptionValues(option?: ManagedOptionFragment): OptionValues {
  return {
    name: option?.name ?? '',
    description: option?.description ?? '',
    priceCents: option ? toAmountText(option.priceCents) : '',
    stock: String(option?.stock ?? ''),
    maxPerPerson: String(option?.maxPerPerson ?? 1),
  };
}

export function summarizeOption(values: OptionValues): Summary<OptionValues> {
  return {
    name: { label: 'Nom', text: values.name },
    description: { label: 'Description', text: values.description },
    priceCents: { label: 'Prix en euros', text: values.priceCents },
    stock: { label: 'Stock', text: values.stock },
    maxPerPerson: { label: 'Maximum par personne', text: values.maxPerPerson },
  };
}
