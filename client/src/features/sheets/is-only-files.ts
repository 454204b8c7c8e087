import type { SheetBookFragment } from './sheet-book.generated';

/** True for a sheet that was written elsewhere, and is a name and its attachments. */
export function isOnlyFiles(sheet: SheetBookFragment): boolean {
  const { description, background, costume, attachments } = sheet;
  const lists = [sheet.motivations, sheet.secrets, sheet.intrigueTexts, sheet.factions, sheet.relationships];
  const hasText = [description, background, costume].some(Boolean) || lists.some(({ length }) => length > 0);
  return attachments.length > 0 && !hasText;
}
