import { z } from 'zod';
import type { Transaction } from '../../../kernel/context.js';
import { invalidFields, Refusal } from '../../../kernel/errors.js';
import { optionalText, parseInput, requireCurrentVersion, withoutNulls } from '../../../kernel/validation.js';
import { recordAudit } from '../../audit/index.js';
import { type GameEvent, rereadEvent } from '../../events/index.js';
import { Character } from '../characters/character.entity.js';
import { requireCharacters } from '../characters/require-characters.js';
import { Relationship, relationships, RelationshipTypeEnum } from './relationship.entity.js';
import type { CreateRelationshipInput, UpdateRelationshipInput } from './relationship.inputs.js';

const relationshipFields = z.object({
  type: z.enum(RelationshipTypeEnum, 'Le type de relation est obligatoire.'),
  isSecret: z.boolean('Indiquez si la relation est secrète.'),
  description: optionalText('La description'),
  textA: optionalText('Le texte du premier personnage'),
  textB: optionalText('Le texte du second personnage'),
});

function journal(
  tx: Transaction,
  verb: string,
  { id: relationshipId, eventId }: Pick<Relationship, 'id' | 'eventId'>,
): Promise<void> {
  return recordAudit(tx, `relationship.${verb}`, { eventId, details: { relationshipId } });
}

async function requireBothSides(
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
  await tx.db.insert(Relationship, { ...item, ...fields, characterAId, characterBId });
  await journal(tx, 'created', item);
  return relationships.find(tx, item.id);
}

export async function updateRelationship(
  tx: Transaction,
  id: string,
  input: UpdateRelationshipInput,
): Promise<Relationship> {
  const changes = parseInput(relationshipFields.partial(), input);
  const relationship = await relationships.lock(tx, id);
  await requireBothSides(tx, relationship);
  requireCurrentVersion(relationship, input.version);
  await tx.db.update(Relationship, id, { ...changes, version: relationship.version + 1 });
  await journal(tx, 'updated', relationship);
  return relationships.find(tx, id);
}

export async function deleteRelationship(tx: Transaction, id: string): Promise<GameEvent> {
  const relationship = await relationships.lock(tx, id);
  await tx.db.update(Relationship, id, { deletedAt: tx.now });
  await journal(tx, 'deleted', relationship);
  return rereadEvent(tx, relationship.eventId);
}

export async function restoreRelationship(tx: Transaction, id: string): Promise<GameEvent> {
  const relationship = await relationships.restore(tx, id);
  await requireBothSides(tx, relationship);
  if (relationship.deletedAt) await journal(tx, 'restored', relationship);
  return rereadEvent(tx, relationship.eventId);
}
