import { z } from 'zod';
import type { Transaction } from '../../../kernel/context.js';
import { LIMITS } from '../../../kernel/limits.js';
import {
  optionalText,
  parseInput,
  requiredLine,
  requiredText,
  withoutNulls,
} from '../../../kernel/validation.js';
import { ImportanceEnum } from '../characters/character.entity.js';
import { replaceLinks } from '../characters/replace-links.js';
import { recordTexts } from '../history/record-texts.js';
import { type Intrigue, IntriguePart, intrigues, partTexts } from './intrigue.entity.js';
import type { CreateIntrigueInput, UpdateIntrigueInput } from './intrigue.inputs.js';
import { liveParts } from './intrigue.loaders.js';

const partsSchema = z
  .array(z.object({ characterId: z.string(), text: optionalText('Le texte du personnage') }))
  .refine(
    (parts) => new Set(parts.map(({ characterId }) => characterId)).size === parts.length,
    'Un personnage ne peut figurer qu’une fois dans une intrigue.',
  );
type Parts = z.output<typeof partsSchema>;

export const intrigueFields = z.object({
  title: requiredLine('Le titre de l’intrigue'),
  description: optionalText('La description'),
  resolution: optionalText('La résolution'),
  importance: z.enum(ImportanceEnum, 'Indiquez si l’intrigue est principale ou secondaire.'),
  phases: z
    .array(requiredText('Le texte de la phase'), 'La liste des phases peut être vide, mais pas absente.')
    .max(LIMITS.textsPerList, `Une intrigue est limitée à ${LIMITS.textsPerList} phases.`),
  parts: partsSchema.nullish(),
});

async function replaceParts(tx: Transaction, intrigue: Intrigue, parts: Parts, field: string): Promise<void> {
  const { id: intrigueId, eventId } = intrigue;
  const before = await liveParts(tx, 'intrigueId', [intrigueId]).getMany();
  await replaceLinks(tx, IntriguePart, { intrigueId, eventId }, parts, field);
  await recordTexts(tx, intrigue, partTexts(before), partTexts(parts));
}

export async function createIntrigue(
  tx: Transaction,
  eventId: string,
  input: CreateIntrigueInput,
): Promise<Intrigue> {
  const { parts, ...fields } = parseInput(intrigueFields, {
    importance: 'SECONDARY',
    phases: [],
    ...withoutNulls(input),
  });
  const partsByCharacter = new Map(
    [...(input.characterIds ?? []).map((characterId) => ({ characterId })), ...(parts ?? [])].map((part) => [
      part.characterId,
      part,
    ]),
  );
  const intrigue = await intrigues.insert(tx, { ...(await intrigues.append(tx, eventId)), ...fields });
  await replaceParts(tx, intrigue, [...partsByCharacter.values()], parts ? 'parts' : 'characterIds');
  return intrigue;
}

export async function updateIntrigue(
  tx: Transaction,
  id: string,
  input: UpdateIntrigueInput,
): Promise<Intrigue> {
  const { parts, ...changes } = parseInput(intrigueFields.partial(), input);
  const intrigue = await intrigues.update(tx, await intrigues.lock(tx, id), changes, input.version);
  if (parts) await replaceParts(tx, intrigue, parts, 'parts');
  return intrigue;
}
