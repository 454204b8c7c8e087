import * as z from 'zod/mini';
import type { RelationshipType } from '../../../shared/api/schema.generated';
import { optionalText, requiredText } from '../../../shared/forms/schema';
import type { RelationshipFormFragment } from './relationship-dialogs.generated';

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
