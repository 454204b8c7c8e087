import * as z from 'zod/mini';
import { optionalText, requiredText } from '../../../shared/forms/schema';
import type { Summary } from '../../../shared/forms/use-versioned-form';
import type { CharacterNameFragment, IntrigueFormFragment } from './intrigue-dialogs.generated';

export const intrigueSchema = z.object({
  title: requiredText,
  description: optionalText,
  resolution: optionalText,
  parts: z.array(z.object({ characterId: z.string(), text: optionalText })),
});

export type IntrigueValues = z.input<typeof intrigueSchema>;
export type IntrigueInput = z.output<typeof intrigueSchema>;

export function toIntrigueValues(intrigue?: IntrigueFormFragment): IntrigueValues {
  return {
    title: intrigue?.title ?? '',
    description: intrigue?.description ?? '',
    resolution: intrigue?.resolution ?? '',
    parts:
      intrigue?.parts.map(({ character, text }) => ({ characterId: character.id, text: text ?? '' })) ?? [],
  };
}

export function nameOf(characterId: string, characters: CharacterNameFragment[]): string {
  return characters.find(({ id }) => id === characterId)?.name ?? 'un personnage supprimé';
}

export function summarizeIntrigue(
  values: IntrigueValues,
  characters: CharacterNameFragment[],
): Summary<IntrigueValues> {
  const parts = values.parts.map(
    ({ characterId, text }) => `${nameOf(characterId, characters)}\u00a0: ${text}`,
  );
  return {
    title: { label: 'Titre', text: values.title },
    description: { label: 'Description', text: values.description },
    resolution: { label: 'Résolution', text: values.resolution },
    parts: { label: 'Textes des personnages', text: parts.join('\n\n') },
  };
}
