import { z } from 'zod';
import type { Transaction } from '../../../kernel/context.js';
import { invalidFields } from '../../../kernel/errors.js';
import {
  integerBetween,
  isId,
  optionalText,
  parseInput,
  requiredLine,
  withoutNulls,
} from '../../../kernel/validation.js';
import { findRegistrations } from '../../registrations/index.js';
import { replaceLinks } from '../characters/replace-links.js';
import { StoryEntry } from '../content/story-entry.entity.js';
import { Appearance, type GamePhase, phases, PhaseTypeEnum } from './game-phase.entity.js';
import type { CreateGamePhaseInput, UpdateGamePhaseInput } from './game-phase.inputs.js';

const TIME_ERROR = 'L’heure de début doit être comprise entre 00:00 et 23:59.';

export const phaseFields = z.object({
  title: requiredLine('Le titre de la phase'),
  type: z.enum(PhaseTypeEnum, 'Le type de phase est obligatoire.'),
  description: optionalText('La description'),
  day: integerBetween('Le jour', 0, 60),
  startTime: z.string(TIME_ERROR).regex(/^([01]\d|2[0-3]):[0-5]\d$/, TIME_ERROR),
  durationMinutes: integerBetween('La durée en minutes', 1, 7 * 24 * 60),
  placeId: z.string().nullish(),
  brief: optionalText('Le brief'),
  excusedIds: z
    .array(z.string(), 'La liste des personnes dispensées peut être vide, mais pas absente.')
    .optional(),
});

export async function requirePlace(
  tx: Transaction,
  eventId: string,
  id: string | null | undefined,
): Promise<void> {
  if (id != null && !(isId(id) && (await tx.db.existsBy(StoryEntry, { id, eventId, kind: 'PLACE' }))))
    throw invalidFields({ placeId: 'Ce lieu a été supprimé ou n’est pas de cet événement.' });
}

async function setCharacters(
  tx: Transaction,
  { id: phaseId, eventId }: GamePhase,
  ids?: string[] | null,
): Promise<void> {
  const links = ids && [...new Set(ids)].map((characterId) => ({ characterId }));
  if (links) await replaceLinks(tx, Appearance, { phaseId, eventId }, links, 'characterIds');
}

export async function createGamePhase(
  tx: Transaction,
  eventId: string,
  input: CreateGamePhaseInput,
): Promise<GamePhase> {
  const fields = parseInput(phaseFields, { type: 'GAMEPLAY', day: 1, ...withoutNulls(input) });
  const item = await phases.append(tx, eventId);
  await requirePlace(tx, eventId, fields.placeId);
  if (fields.excusedIds) await findRegistrations(tx, eventId, fields.excusedIds);
  const phase = await phases.insert(tx, { ...item, ...fields });
  await setCharacters(tx, phase, input.characterIds);
  return phase;
}

export async function updateGamePhase(
  tx: Transaction,
  id: string,
  input: UpdateGamePhaseInput,
): Promise<GamePhase> {
  const changes = parseInput(phaseFields.partial(), input);
  const before = await phases.lock(tx, id);
  await requirePlace(tx, before.eventId, changes.placeId);
  if (changes.excusedIds) await findRegistrations(tx, before.eventId, changes.excusedIds);
  const phase = await phases.update(tx, before, changes, input.version);
  await setCharacters(tx, phase, input.characterIds);
  return phase;
}
