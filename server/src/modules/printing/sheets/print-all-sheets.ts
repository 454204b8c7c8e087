import type { Context } from '../../../kernel/context.js';
import type { Download } from '../../../kernel/download.js';
import { print } from '../print.js';
import { currentSheets } from './current-sheets.js';

export async function printAllSheets(ctx: Context, eventId: string): Promise<Download> {
  const { event, sheets } = await currentSheets(ctx, eventId);
  return print(ctx, eventId, {
    title: `Fiches - ${event.title}`,
    booklets: sheets.map(({ booklet }) => booklet),
    // Or printing on both sides would put one player's secrets on the back of another's sheet.
    blankVerso: 'Page laissée blanche pour l’impression recto verso.',
  });
}
