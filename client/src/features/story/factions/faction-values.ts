import * as z from 'zod/mini';
import { optionalText, requiredText } from '../../../shared/forms/schema';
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
