import { z } from 'zod';
import type { Transaction } from '../../../kernel/context.js';
import { LIMITS } from '../../../kernel/limits.js';
import {
  optionalText,
  parseInput,
  requireCurrentVersion,
  requiredLine,
  requiredText,
  withoutNulls,
} from '../../../kernel/validation.js';
import { recordAudit } from '../../audit/index.js';
import { type GameEvent, rereadEvent } from '../../events/index.js';
import { endAssignments } from '../cast/assign-character.js';
import { Character, characters } from './character.entity.js';
import type { CreateCharacterInput, UpdateCharacterInput } from './character.inputs.js';

const characterFields = z.object({
  name: requiredLine('Le nom du personnage'),
  description: optionalText('La description'),
  background: optionalText('L’histoire personnelle'),
  secrets: z
    .array(requiredText('Le texte du secret'), 'La liste des secrets peut être vide, mais pas absente.')
    .max(LIMITS.secretsPerCharacter, `Un personnage est limité à ${LIMITS.secretsPerCharacter} secrets.`),
  isPublic: z.boolean('Indiquez si le personnage est public.'),
});

export async function createCharacter(
  tx: Transaction,
  eventId: string,
  input: CreateCharacterInput,
): Promise<Character> {
  const fields = parseInput(characterFields, { secrets: [], isPublic: false, ...withoutNulls(input) });
  const item = await characters.append(tx, eventId);
  await tx.db.insert(Character, { ...item, ...fields });
  await recordAudit(tx, 'character.created', { eventId, details: { characterId: item.id } });
  return characters.find(tx, item.id);
}

export async function updateCharacter(
  tx: Transaction,
  id: string,
  input: UpdateCharacterInput,
): Promise<Character> {
  const changes = parseInput(characterFields.partial(), input);
  const character = await characters.lock(tx, id);
  requireCurrentVersion(character, input.version);
  await tx.db.update(Character, id, { ...changes, version: character.version + 1 });
  await recordAudit(tx, 'character.updated', { eventId: character.eventId, details: { characterId: id } });
  return characters.find(tx, id);
}

export async function deleteCharacter(tx: Transaction, id: string): Promise<GameEvent> {
  const { eventId } = await characters.lock(tx, id);
  await endAssignments(tx, { characterId: id });
  await tx.db.update(Character, id, { deletedAt: tx.now });
  await recordAudit(tx, 'character.deleted', { eventId, details: { characterId: id } });
  return rereadEvent(tx, eventId);
}
