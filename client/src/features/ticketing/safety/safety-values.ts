import * as z from 'zod/mini';
import { count } from '../../../shared/format/text';
import { toLines } from '../../../shared/forms/lines';
import { optionalWholeNumber, wholeNumber } from '../../../shared/forms/schema';
import type { Summary } from '../../../shared/forms/use-versioned-form';
import type { SafetyRulesFragment } from './safety.generated';

export const safetySchema = z.object({
  minimumAge: optionalWholeNumber,
  contentWarnings: z.pipe(z.string(), z.transform(toLines)),
  sensitiveRetentionDays: wholeNumber,
});

type SafetyValues = z.input<typeof safetySchema>;

export function toSafetyValues(event: SafetyRulesFragment): SafetyValues {
  return {
    minimumAge: String(event.minimumAge ?? ''),
    contentWarnings: event.contentWarnings.join('\n'),
    sensitiveRetentionDays: String(event.sensitiveRetentionDays),
  };
}

export function summarizeSafety(values: SafetyValues): Summary<SafetyValues> {
  return {
    minimumAge: {
      label: 'Âge minimum',
      text: values.minimumAge ? `${count(Number(values.minimumAge), 'an')} le jour du jeu` : 'Aucun',
    },
    contentWarnings: {
      label: 'Avertissements de contenu',
      text: toLines(values.contentWarnings).join(' · ') || 'Aucun',
    },
    sensitiveRetentionDays: {
      label: 'Réponses sensibles',
      text: `Effacées ${count(Number(values.sensitiveRetentionDays), 'jour')} après la fin`,
    },
  };
}
