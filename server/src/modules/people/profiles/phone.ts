import { parsePhoneNumberFromString } from 'libphonenumber-js/min';
import type { z } from 'zod';
import { optionalLine } from '../../../kernel/validation.js';

/** A number with no country code is French: a Swiss or Belgian one would look just the same. */
function toInternational(typed: string): string | undefined {
  const phone = parsePhoneNumberFromString(typed.replace(/\s/g, ' '), {
    defaultCountry: 'FR',
    extract: false,
  });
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
