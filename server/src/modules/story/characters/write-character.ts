import type { Transaction } from '../../../kernel/context.js';
import { invalidFields } from '../../../kernel/errors.js';
import { parseInput, withoutNulls } from '../../../kernel/validation.js';
import type { GameEvent } from '../../events/index.js';
import { endAssignments, isShared } from '../cast/assign-character.js';
import { isPictureOf } from '../files/read-story-files.js';
import { CHARACTER_DEFAULTS, characterFields } from './character-fields.js';
import { type Character, characters } from './character.entity.js';
import type { CreateCharacterInput, UpdateCharacterInput } from './character.inputs.js';
import { findWriters } from './writers.js';

type Links = Partial<Pick<Character, 'writerId' | 'portraitId'>>;

/** A writer who has left the team since must not block other edits. */
async function requireLinks(
  tx: Transaction,
  eventId: string,
  { writerId, portraitId }: Links,
  before: Links = {},
): Promise<void> {
  if (
    writerId != null &&
    writerId !== before.writerId &&
    !(await findWriters(tx, [eventId])).some(({ userId }) => userId === writerId)
  )
    throw invalidFields({ writerId: 'Cette personne ne peut pas écrire l’histoire de cet événement.' });
  if (portraitId != null && !(await isPictureOf(tx, eventId, portraitId)))
    throw invalidFields({ portraitId: 'Ce portrait n’est pas une image de cet événement.' });
}

export async function createCharacter(
  tx: Transaction,
  eventId: string,
  input: CreateCharacterInput,
): Promise<Character> {
  const fields = parseInput(characterFields, { ...CHARACTER_DEFAULTS, ...withoutNulls(input) });
  const item = await characters.append(tx, eventId);
  await requireLinks(tx, eventId, fields);
  return characters.insert(tx, { ...item, ...fields });
}

export async function updateCharacter(
  tx: Transaction,
  id: string,
  input: UpdateCharacterInput,
): Promise<Character> {
  const changes = parseInput(characterFields.partial(), input);
  const character = await characters.lock(tx, id);
  await requireLinks(tx, character.eventId, changes, character);
  if (changes.kind === 'PLAYER' && (await isShared(tx, id)))
    throw invalidFields({
      kind: 'Plusieurs personnes jouent ce PNJ : n’en gardez qu’une pour en faire un PJ.',
    });
  return characters.update(tx, character, changes, input.version);
}

export async function deleteCharacter(tx: Transaction, id: string): Promise<GameEvent> {
  const event = await characters.delete(tx, id);
  await endAssignments(tx, { characterId: id });
  return event;
}
