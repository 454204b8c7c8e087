import * as z from 'zod/mini';
import type { Importance } from '../../../shared/api/schema.generated';
import { inSentence } from '../../../shared/format/names';
import { optionalText, requiredText } from '../../../shared/forms/schema';
import type { Row } from '../../../shared/forms/use-versioned-form';
import type { StatusLook } from '../../../shared/layout/status-badge';
import { textList } from '../editor/text-list-field';
import type { IntrigueCardFragment } from './intrigue-card.generated';

export const INTRIGUE_TYPES: Record<Importance, StatusLook> = {
  MAIN: { label: 'Principale', color: 'purple' },
  SECONDARY: { label: 'Secondaire', color: 'gray' },
};

export const intrigueSchema = z.object({
  title: requiredText,
  importance: z.enum(['MAIN', 'SECONDARY']),
  description: optionalText,
  phases: textList,
  resolution: optionalText,
  // By character, so that two writers on two characters' texts do not collide.
  parts: z.pipe(
    z.record(z.string(), optionalText),
    z.transform((parts) => Object.entries(parts).map(([characterId, text]) => ({ characterId, text }))),
  ),
});

export type IntrigueValues = z.input<typeof intrigueSchema>;
export type IntrigueInput = z.output<typeof intrigueSchema>;

export function toIntrigueRow(intrigue: IntrigueCardFragment): Row<IntrigueValues> {
  const { version, title, importance, description, phases, resolution, parts } = intrigue;
  return {
    version,
    values: {
      title,
      importance,
      description: description ?? '',
      phases,
      resolution: resolution ?? '',
      parts: Object.fromEntries(parts.map(({ character, text }) => [character.id, text ?? ''])),
    },
  };
}

export function partLabel(name: string): string {
  return `Ce que sait ${inSentence(name)}`;
}
