import * as z from 'zod/mini';
import type { RelationshipType } from '../../../shared/api/schema.generated';
import { optionalText, requiredText } from '../../../shared/forms/schema';
import type { Summary } from '../../../shared/forms/use-versioned-form';
import type { RelationshipFormFragment } from './relationship-dialogs.generated';
import { sideLabel } from './sides';
import { RELATIONSHIP_TYPES } from './types';

export const relationshipSchema = z.object({
  characterAId: requiredText,
  characterBId: requiredText,
  type: z.custom<RelationshipType>(),
  textA: optionalText,
  textB: optionalText,
  isSecret: z.boolean(),
  description: optionalText,
});

export type RelationshipValues = z.input<typeof relationshipSchema>;
export type RelationshipInput = z.output<typeof relationshipSchema>;

export function toRelationshipValues(relationship?: RelationshipFormFragment): RelationshipValues {
  return {
    characterAId: relationship?.characterA.id ?? '',
    characterBId: relationship?.characterB.id ?? '',
    type: relationship?.type ?? 'OTHER',
    textA: relationship?.textA ?? '',
    textB: relationship?.textB ?? '',
    isSecret: relationship?.isSecret ?? false,
    description: relationship?.description ?? '',
  };
}

export function summarizeRelationship(
  values: RelationshipValues,
  { characterA, characterB }: RelationshipFormFragment,
): Summary<RelationshipValues> {
  return {
    characterAId: { label: 'Premier personnage', text: characterA.name },
    characterBId: { label: 'Second personnage', text: characterB.name },
    type: { label: 'Type', text: RELATIONSHIP_TYPES[values.type].label },
    textA: { label: sideLabel(characterA.name, characterB.name), text: values.textA },
    textB: { label: sideLabel(characterB.name, characterA.name), text: values.textB },
    isSecret: { label: 'Relation secrète', text: values.isSecret ? 'Oui' : 'Non' },
    description: { label: 'Note de l’équipe', text: values.description },
  };
}
