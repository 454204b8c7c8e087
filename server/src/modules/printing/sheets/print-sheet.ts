import { z } from 'zod';
import type { Context } from '../../../kernel/context.js';
import type { Download } from '../../../kernel/download.js';
import { Refusal } from '../../../kernel/errors.js';
import { formatInstant } from '../../../kernel/french.js';
import { findOrRefuse } from '../../../kernel/rows.js';
import { parseInput } from '../../../kernel/validation.js';
import { findVisibleEvent } from '../../events/index.js';
import {
  Character,
  composerOf,
  findHeldSheet,
  findStaging,
  GenderEnum,
  problemOfSheet,
  sheetHandouts,
} from '../../story/index.js';
import { COST, NOT_FOUND, openStory, printings } from '../open-story.js';
import { print } from '../print.js';
import { currentBooklet } from './current-sheets.js';
import { sheetBooklet } from './sheet-booklet.js';

const previewSchema = z.object({
  stage: z.enum(['TEASER', 'FULL'], 'L’étape doit être TEASER ou FULL.').optional(),
  gender: z.enum(GenderEnum, 'Le genre doit être MALE, FEMALE, NONBINARY ou OPEN.').optional(),
  registrationId: z.string('Indiquez une seule inscription.').optional(),
});

/** A published version, for as long as its player holds it. */
export async function printHeldSheet(ctx: Context, sheetId: string): Promise<Download> {
  const viewer = ctx.requireViewer();
  const sheet = await findHeldSheet(ctx, sheetId);
  const event = sheet && (await findVisibleEvent(ctx, sheet.eventId));
  if (!event) throw new Refusal('NOT_FOUND', NOT_FOUND);
  await printings.enforce(ctx, viewer.id, COST.sheet);
  const colophon = `Fiche confidentielle, remise le ${formatInstant(sheet.publishedAt, event.timeZone)}.`;
  const handouts = sheetHandouts(await findStaging(ctx, event.id), sheet);
  return print(ctx, event.id, {
    title: sheet.name,
    booklets: [sheetBooklet(sheet, handouts, event.title, colophon)],
  });
}

/** What its player would get if it were published now. */
export async function printPreview(ctx: Context, characterId: string, options: unknown): Promise<Download> {
  const { eventId } = await findOrRefuse(ctx.db, Character, characterId, NOT_FOUND);
  const { event, story } = await openStory(ctx, eventId, COST.sheet);
  const { stage = 'FULL', gender, registrationId } = parseInput(previewSchema, options);
  const sheet = composerOf(story)(characterId, { stage, gender });
  if (!sheet) throw new Refusal('NOT_FOUND', NOT_FOUND);
  const problem = problemOfSheet(sheet);
  if (problem) throw new Refusal('INVALID_STATE', `Cette fiche ne peut pas être imprimée. ${problem}`);
  const handouts = sheetHandouts(await findStaging(ctx, eventId), {
    characterId,
    stage,
    gender,
    registrationId,
  });
  return print(ctx, eventId, { title: sheet.name, booklets: [currentBooklet(ctx, event, sheet, handouts)] });
}
