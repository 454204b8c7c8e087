import { z } from 'zod';
import type { Transaction } from '../../../kernel/context.js';
import { insertAll } from '../../../kernel/rows.js';
import {
  optionalText,
  parseInput,
  requireCurrentVersion,
  requiredLine,
  withoutNulls,
} from '../../../kernel/validation.js';
import { recordAudit } from '../../audit/index.js';
import { type GameEvent, rereadEvent } from '../../events/index.js';
import { requireCharacters } from '../characters/require-characters.js';
import { Faction, factions, Membership } from './faction.entity.js';
import type { CreateFactionInput, UpdateFactionInput } from './faction.inputs.js';

const membersSchema = z
  .array(z.object({ characterId: z.string(), isSecret: z.boolean() }))
  .refine(
    (members) => new Set(members.map(({ characterId }) => characterId)).size === members.length,
    'Un personnage ne peut figurer qu’une fois dans une faction.',
  );

const factionFields = z.object({
  name: requiredLine('Le nom de la faction'),
  description: optionalText('La description'),
  membersText: optionalText('Le texte réservé aux membres'),
  isPublic: z.boolean('Indiquez si la faction est publique.'),
  members: membersSchema.nullish(),
});

async function replaceMembers(
  tx: Transaction,
  { id: factionId, eventId }: Pick<Faction, 'id' | 'eventId'>,
  members: z.output<typeof membersSchema>,
): Promise<void> {
  await requireCharacters(
    tx,
    eventId,
    members.map(({ characterId }) => characterId),
    'members',
  );
  await tx.db.delete(Membership, { factionId });
  await insertAll(
    tx.db,
    Membership,
    members.map((member) => ({ ...member, factionId, eventId })),
  );
}

function journal(
  tx: Transaction,
  verb: string,
  { id: factionId, eventId }: Pick<Faction, 'id' | 'eventId'>,
): Promise<void> {
  return recordAudit(tx, `faction.${verb}`, { eventId, details: { factionId } });
}

export async function createFaction(
  tx: Transaction,
  eventId: string,
  input: CreateFactionInput,
): Promise<Faction> {
  const { members, ...fields } = parseInput(factionFields, { isPublic: false, ...withoutNulls(input) });
  const item = await factions.append(tx, eventId);
  await tx.db.insert(Faction, { ...item, ...fields });
  await replaceMembers(tx, item, members ?? []);
  await journal(tx, 'created', item);
  return factions.find(tx, item.id);
}

export async function updateFaction(
  tx: Transaction,
  id: string,
  input: UpdateFactionInput,
): Promise<Faction> {
  const { members, ...changes } = parseInput(factionFields.partial(), input);
  const faction = await factions.lock(tx, id);
  requireCurrentVersion(faction, input.version);
  await tx.db.update(Faction, id, { ...changes, version: faction.version + 1 });
  if (members) await replaceMembers(tx, faction, members);
  await journal(tx, 'updated', faction);
  return factions.find(tx, id);
}

export async function deleteFaction(tx: Transaction, id: string): Promise<GameEvent> {
  const faction = await factions.lock(tx, id);
  await tx.db.update(Faction, id, { deletedAt: tx.now });
  await journal(tx, 'deleted', faction);
  return rereadEvent(tx, faction.eventId);
}

export async function restoreFaction(tx: Transaction, id: string): Promise<GameEvent> {
  const faction = await factions.restore(tx, id);
  if (faction.deletedAt) await journal(tx, 'restored', faction);
  return rereadEvent(tx, faction.eventId);
}
