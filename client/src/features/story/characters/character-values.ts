import * as z from 'zod/mini';
import { optionalText, requiredText } from '../../../shared/forms/schema';
import type { Summary } from '../../../shared/forms/use-versioned-form';
import type { CharacterFormFragment } from './character-dialogs.generated';

export const characterSchema = z.object({
  name: requiredText,
  description: optionalText,
  background: optionalText,
  secrets: z.array(z.string().check(z.trim(), z.minLength(1, 'Écrivez ce secret ou retirez-le.'))),
  isPublic: z.boolean(),
});

export type CharacterValues = z.input<typeof characterSchema>;
export type CharacterInput = z.output<typeof characterSchema>;

export function toCharacterValues(character?: CharacterFormFragment): CharacterValues {
  return {
    name: character?.name ?? '',
    description: character?.description ?? '',
    background: character?.background ?? '',
    secrets: character?.secrets ?? [],
    isPublic: character?.isPublic ?? false,
  };
}

export function summarizeCharacter(values: CharacterValues): Summary<CharacterValues> {
  return {
    name: { label: 'Nom du personnage', text: values.name },
    description: { label: 'Description', text: values.description },
    background: { label: 'Histoire personnelle', text: values.background },
    secrets: { label: 'Secrets', text: values.secrets.join('\n\n') },
    isPublic: { label: 'Personnage public', text: values.isPublic ? 'Oui' : 'Non' },
  };
}
