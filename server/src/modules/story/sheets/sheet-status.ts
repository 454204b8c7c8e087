import type { RequestContext } from '../../../kernel/request-context.js';
import type { Assignment } from '../cast/assignment.entity.js';
import { loadCharacter } from '../characters/character.loaders.js';
import { loadCharacterParts } from '../intrigues/intrigue.loaders.js';
import { composeSheet, type SheetStatus, sheetStatusOf } from './sheet-content.js';
import { loadRegistrationSheets } from './sheet.loaders.js';

export async function loadSheetStatus(ctx: RequestContext, assignment: Assignment): Promise<SheetStatus> {
  const [character, parts, sheets] = await Promise.all([
    loadCharacter(ctx, assignment.characterId),
    loadCharacterParts(ctx, assignment.characterId),
    loadRegistrationSheets(ctx, assignment.registrationId),
  ]);
  const published = sheets.find(({ assignmentId }) => assignmentId === assignment.id);
  return character ? sheetStatusOf(published, composeSheet(character, parts)) : 'UNPUBLISHED';
}
