import { z } from 'zod';
import type { Transaction } from '../../../kernel/context.js';
import { optionalText, parseInput, requiredLine, withoutNulls } from '../../../kernel/validation.js';
import { replaceLinks } from '../characters/replace-links.js';
import { type Faction, factions, Membership } from './faction.entity.js';
import type { CreateFactionInput, UpdateFactionInput } from './faction.inputs.js';

const membersSchema = z
  .array(z.object({ characterId: z.string(), isSecret: z.boolean() }))
  .refine(
    (members) => new Set(members.map(({ characterId }) => characterId)).size === members.length,
    'Un personnage ne peut figurer qu’une fois dans une faction.',
  );

export const factionFields = z.object({
  name: requiredLine('Le nom de la faction'),
  description: optionalText('La description'),
  membersText: optionalText('Le texte réservé aux membres'),
  isPublic: z.boolean('Indiquez si la faction est publique.'),
  members: membersSchema.nullish(),
});

export async function createFaction(
  tx: Transaction,
  eventId: string,
  input: CreateFactionInput,
): Promise<Faction> {
  const { members, ...fields } = parseInput(factionFields, { isPublic: false, ...withoutNulls(input) });
  const faction = await factions.insert(tx, { ...(await factions.append(tx, eventId)), ...fields });
  if (members) await replaceLinks(tx, Membership, { factionId: faction.id, eventId }, members, 'members');
  return faction;
}

export async function updateFaction(
  tx: Transaction,
  id: string,
  input: UpdateFactionInput,
): Promise<Faction> {
  const { members, ...changes } = parseInput(factionFields.partial(), input);
  const faction = await factions.update(tx, await factions.lock(tx, id), changes, input.version);
  if (members)
    await replaceLinks(tx, Membership, { factionId: id, eventId: faction.eventId }, members, 'members');
  return faction;
}
