import { z } from 'zod';
import type { Transaction } from '../../../kernel/context.js';
import { insertAll } from '../../../kernel/rows.js';
import { optionalText, parseInput, requireCurrentVersion, requiredLine } from '../../../kernel/validation.js';
import { recordAudit } from '../../audit/index.js';
import { type GameEvent, rereadEvent } from '../../events/index.js';
import { requireCharacters } from '../characters/require-characters.js';
import { Intrigue, IntriguePart, intrigues } from './intrigue.entity.js';
import type { CreateIntrigueInput, UpdateIntrigueInput } from './intrigue.inputs.js';

const partsSchema = z
  .array(z.object({ characterId: z.string(), text: optionalText('Le texte du personnage') }))
  .refine(
    (parts) => new Set(parts.map(({ characterId }) => characterId)).size === parts.length,
    'Un personnage ne peut figurer qu’une fois dans une intrigue.',
  );
type Parts = z.output<typeof partsSchema>;

const intrigueFields = z.object({
  title: requiredLine('Le titre de l’intrigue'),
  description: optionalText('La description'),
  resolution: optionalText('La résolution'),
  parts: partsSchema.nullish(),
});

async function replaceParts(
  tx: Transaction,
  { id: intrigueId, eventId }: Pick<Intrigue, 'id' | 'eventId'>,
  parts: Parts,
  field: string,
): Promise<void> {
  await requireCharacters(
    tx,
    eventId,
    parts.map(({ characterId }) => characterId),
    field,
  );
  await tx.db.delete(IntriguePart, { intrigueId });
  await insertAll(
    tx.db,
    IntriguePart,
    parts.map((part, position) => ({ ...part, intrigueId, eventId, position })),
  );
}

export async function createIntrigue(
  tx: Transaction,
  eventId: string,
  input: CreateIntrigueInput,
): Promise<Intrigue> {
  const { parts, ...fields } = parseInput(intrigueFields, input);
  const partsByCharacter = new Map(
    [...(input.characterIds ?? []).map((characterId) => ({ characterId })), ...(parts ?? [])].map((part) => [
      part.characterId,
      part,
    ]),
  );
  const item = await intrigues.append(tx, eventId);
  await tx.db.insert(Intrigue, { ...item, ...fields });
  await recordAudit(tx, 'intrigue.created', { eventId, details: { intrigueId: item.id } });
  await replaceParts(tx, item, [...partsByCharacter.values()], parts ? 'parts' : 'characterIds');
  return intrigues.find(tx, item.id);
}

export async function updateIntrigue(
  tx: Transaction,
  id: string,
  input: UpdateIntrigueInput,
): Promise<Intrigue> {
  const { parts, ...changes } = parseInput(intrigueFields.partial(), input);
  const intrigue = await intrigues.lock(tx, id);
  requireCurrentVersion(intrigue, input.version);
  await tx.db.update(Intrigue, id, { ...changes, version: intrigue.version + 1 });
  await recordAudit(tx, 'intrigue.updated', { eventId: intrigue.eventId, details: { intrigueId: id } });
  if (parts) await replaceParts(tx, intrigue, parts, 'parts');
  return intrigues.find(tx, id);
}

export async function deleteIntrigue(tx: Transaction, id: string): Promise<GameEvent> {
  const { eventId } = await intrigues.lock(tx, id);
  await tx.db.update(Intrigue, id, { deletedAt: tx.now });
  await recordAudit(tx, 'intrigue.deleted', { eventId, details: { intrigueId: id } });
  return rereadEvent(tx, eventId);
}
