import * as z from 'zod/mini';
import { optionalText, requiredText } from '../../../shared/forms/schema';
import type { Summary } from '../../../shared/forms/use-versioned-form';
import type { CharacterNameFragment } from '../intrigues/intrigue-dialogs.generated';
import { nameOf } from '../intrigues/intrigue-values';
import type { FactionFormFragment } from './faction-dialogs.generated';

export const factionSchema = z.object({
  name: requiredText,
  description: optionalText,
  isPublic: z.boolean(),
  membersText: optionalText,
  members: z.array(z.object({ characterId: z.string(), isSecret: z.boolean() })),
});

export type FactionValues = z.input<typeof factionSchema>;
export type FactionInput = z.output<typeof factionSchema>;

export function toFactionValues(faction?: FactionFormFragment): FactionValues {
  return {
    name: faction?.name ?? '',
    description: faction?.description ?? '',
    isPublic: faction?.isPublic ?? false,
    membersText: faction?.membersText ?? '',
    members:
      faction?.members.map(({ character, isSecret }) => ({ characterId: character.id, isSecret })) ?? [],
  };
}

export function summarizeFaction(
  values: FactionValues,
  characters: CharacterNameFragment[],
): Summary<FactionValues> {
  const members = values.members.map(
    ({ characterId, isSecret }) => nameOf(characterId, characters) + (isSecret ? ' (en secret)' : ''),
  );
  return {
    name: { label: 'Nom de la faction', text: values.name },
    description: { label: 'Description', text: values.description },
    isPublic: { label: 'Faction publique', text: values.isPublic ? 'Oui' : 'Non' },
    membersText: { label: 'Texte réservé aux membres', text: values.membersText },
    members: { label: 'Membres', text: members.join('\n') },
  };
}
