import * as z from 'zod/mini';
import { commaList, optionalText, requiredText } from '../../../../shared/forms/schema';
import type { Row } from '../../../../shared/forms/use-versioned-form';
import { textList } from '../../editor/text-list-field';
import type { CharacterFormFragment } from './character-screen.generated';

export const characterSchema = z.object({
  name: requiredText,
  portraitId: optionalText,
  importance: z.enum(['MAIN', 'SECONDARY']),
  kind: z.enum(['PLAYER', 'NON_PLAYER']),
  gender: z.enum(['MALE', 'FEMALE', 'NONBINARY', 'OPEN']),
  description: optionalText,
  isPublic: z.boolean(),
  isInWhoIsWho: z.boolean(),
  background: optionalText,
  motivations: textList,
  secrets: textList,
  costume: optionalText,
  contentTags: commaList,
  isRequired: z.boolean(),
  isForAdults: z.boolean(),
  masterNotes: optionalText,
  writingStatus: z.enum(['TO_WRITE', 'IN_PROGRESS', 'TO_REVIEW', 'DONE']),
  writerId: optionalText,
});

export type CharacterValues = z.input<typeof characterSchema>;
export type CharacterInput = z.output<typeof characterSchema>;

export const CHARACTER_TEXTS = {
  name: 'Nom du personnage',
  description: 'Description',
  background: 'Histoire personnelle',
  motivations: 'Motivation',
  secrets: 'Secret',
  costume: 'Costume',
  contentTags: 'Thèmes sensibles',
  masterNotes: 'Notes des MJ',
};

export function toCharacterRow(character: CharacterFormFragment): Row<CharacterValues> {
  return {
    version: character.version,
    values: {
      name: character.name,
      portraitId: character.portraitId ?? '',
      importance: character.importance ?? 'MAIN',
      kind: character.kind ?? 'PLAYER',
      gender: character.gender ?? 'OPEN',
      description: character.description ?? '',
      isPublic: character.isPublic,
      isInWhoIsWho: character.isInWhoIsWho ?? true,
      background: character.background ?? '',
      motivations: character.motivations ?? [],
      secrets: character.secrets ?? [],
      costume: character.costume ?? '',
      contentTags: character.contentTags?.join(', ') ?? '',
      isRequired: character.isRequired ?? false,
      isForAdults: character.isForAdults ?? false,
      masterNotes: character.masterNotes ?? '',
      writingStatus: character.writingStatus ?? 'TO_WRITE',
      writerId: character.writer?.id ?? '',
    },
  };
}
