import { Any, type EntityTarget } from 'typeorm';
import { z } from 'zod';
import type { Transaction } from '../../../kernel/context.js';
import { invalidFields } from '../../../kernel/errors.js';
import { isId, optionalText, parseInput, requiredLine, withoutNulls } from '../../../kernel/validation.js';
import { Tier } from '../../registrations/index.js';
import { requireCharacters } from '../characters/require-characters.js';
import { Faction } from '../factions/faction.entity.js';
import { requirePlace } from '../timeline/write-game-phase.js';
import { AudienceEnum, DocumentKindEnum, documents, type StoryDocument } from './document.entity.js';
import type { CreateDocumentInput, UpdateDocumentInput } from './document.inputs.js';

const ids = z
  .array(z.string(), 'Cette liste peut être vide, mais pas absente.')
  .transform((all) => [...new Set(all)]);

export const documentFields = z.object({
  kind: z.enum(DocumentKindEnum, 'Le type de document est obligatoire.'),
  title: requiredLine('Le titre'),
  text: optionalText('Le texte'),
  audience: z.enum(AudienceEnum, 'Indiquez qui lit ce document.'),
  tierIds: ids,
  factionIds: ids,
  characterIds: ids,
  isHeldBack: z.boolean('Indiquez si ce document est gardé en réserve.'),
  holderId: z.string().nullish(),
  placeId: z.string().nullish(),
  masterNotes: optionalText('La note pour le MJ'),
});
type Changes = Partial<z.output<typeof documentFields>>;

const DEFAULTS = {
  kind: 'DOCUMENT',
  audience: 'NOBODY',
  tierIds: [],
  factionIds: [],
  characterIds: [],
  isHeldBack: false,
};

async function requireLinks(tx: Transaction, eventId: string, changes: Changes): Promise<void> {
  const { tierIds, factionIds, characterIds, holderId, placeId } = changes;
  const lacks = async (
    entity: EntityTarget<{ id: string; eventId: string }>,
    wanted: string[] = [],
    more = {},
  ): Promise<boolean> =>
    wanted.length > 0 &&
    (await tx.db.countBy(entity, { eventId, id: Any(wanted.filter(isId)), ...more })) < wanted.length;
  if (await lacks(Tier, tierIds, { isDefault: false }))
    throw invalidFields({ tierIds: 'Un des tarifs a été supprimé ou n’est pas de cet événement.' });
  if (await lacks(Faction, factionIds))
    throw invalidFields({ factionIds: 'Une des factions a été supprimée ou n’est pas de cet événement.' });
  if (characterIds) await requireCharacters(tx, eventId, characterIds, 'characterIds');
  if (holderId != null) await requireCharacters(tx, eventId, [holderId], 'holderId');
  await requirePlace(tx, eventId, placeId);
  if (holderId != null && placeId != null)
    throw invalidFields({
      placeId: 'Un document commence chez un personnage ou dans un lieu, pas les deux.',
    });
}

export async function createDocument(
  tx: Transaction,
  eventId: string,
  input: CreateDocumentInput,
): Promise<StoryDocument> {
  const fields = parseInput(documentFields, { ...DEFAULTS, ...withoutNulls(input) });
  const item = await documents.append(tx, eventId);
  await requireLinks(tx, eventId, fields);
  return documents.insert(tx, { ...item, ...fields });
}

export async function updateDocument(
  tx: Transaction,
  id: string,
  input: UpdateDocumentInput,
): Promise<StoryDocument> {
  const changes = parseInput(documentFields.partial(), input);
  const before = await documents.lock(tx, id);
  await requireLinks(tx, before.eventId, changes);
  if (changes.holderId) changes.placeId = null;
  if (changes.placeId) changes.holderId = null;
  return documents.update(tx, before, changes, input.version);
}
