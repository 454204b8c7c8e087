import { z } from 'zod';
import type { Transaction } from '../../../kernel/context.js';
import { invalidFields, Refusal } from '../../../kernel/errors.js';
import { optionalText, parseInput, withoutNulls } from '../../../kernel/validation.js';
import { Character } from '../characters/character.entity.js';
import { requireCharacters } from '../characters/require-characters.js';
import { type Relationship, relationships, RelationshipTypeEnum } from './relationship.entity.js';
import type { CreateRelationshipInput, UpdateRelationshipInput } from './relationship.inputs.js';

export const relationshipFields = z.object({
  type: z.enum(RelationshipTypeEnum, 'Le type de relation est obligatoire.'),
  isSecret: z.boolean('Indiquez si la relation est secrète.'),
  description: optionalText('La description'),
  textA: optionalText('Le texte du premier personnage'),
  textB: optionalText('Le texte du second personnage'),
});

export async function requireBothSides(
  tx: Transaction,
  { characterAId, characterBId }: Relationship,
): Promise<void> {
  if ((await tx.db.countBy(Character, [{ id: characterAId }, { id: characterBId }])) < 2)
    throw new Refusal('INVALID_STATE', 'Un des deux personnages de cette relation a été supprimé.');
}

export async function createRelationship(
  tx: Transaction,
  eventId: string,
  input: CreateRelationshipInput,
): Promise<Relationship> {
  const fields = parseInput(relationshipFields, { type: 'OTHER', isSecret: false, ...withoutNulls(input) });
  const { characterAId, characterBId } = input;
  if (characterAId === characterBId)
    throw invalidFields({ characterBId: 'Choisissez deux personnages différents.' });
  const item = await relationships.append(tx, eventId);
  await requireCharacters(tx, eventId, [characterAId], 'characterAId');
  await requireCharacters(tx, eventId, [characterBId], 'characterBId');
  return relationships.insert(tx, { ...item, ...fields, characterAId, characterBId });
}

export async function updateRelationship(
  tx: Transaction,
  id: string,
  input: UpdateRelationshipInput,
): Promise<Relationship> {
  const changes = parseInput(relationshipFields.partial(), input);
  const relationship = await relationships.lock(tx, id);
  await requireBothSides(tx, relationship);
  return relationships.update(tx, relationship, changes, input.version);
}
