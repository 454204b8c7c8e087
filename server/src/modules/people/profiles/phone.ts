import { type CountryCode, parsePhoneNumberFromString } from 'libphonenumber-js/min';
import type { z } from 'zod';
import { optionalLine } from '../../../kernel/validation.js';

/** With no country code, only the way that digits are grouped tells a Swiss or Belgian number from a French one. */
function countryOf(typed: string): CountryCode {
  if (/^0\d\d\D\d{3}\D\d\d\D\d\d$/.test(typed)) return 'CH';
  return /^(04\d\d\D\d\d|0\d\D\d{3}|0\d\d\D\d\d)\D\d\d\D\d\d$/.test(typed) ? 'BE' : 'FR';
}

export function toInternational(pasted: string): string | undefined {
  // Phones wrap a copied number in invisible direction marks.
  const typed = pasted.replace(/\p{Cf}/gu, '').replace(/\s/g, ' ');
  const phone = parsePhoneNumberFromString(typed, { defaultCountry: countryOf(typed), extract: false });
  return phone?.isValid() ? phone.formatInternational() : undefined;
}

export const optionalPhone: z.ZodOptional<z.ZodType<string | null>> = optionalLine('Le téléphone')
  .unwrap()
  .transform((typed, context) => {
    const phone = typed === null ? null : toInternational(typed);
    if (phone !== undefined) return phone;
    context.addIssue('Ce numéro n’est pas valide. Hors de France, commencez par l’indicatif (+32, +41…).');
    return null;
  })
  .optional();
