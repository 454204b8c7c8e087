import type { Context } from '../../../kernel/context.js';
import type { Download } from '../../../kernel/download.js';
import { BLANK_VERSO, print } from '../print.js';
import { currentSheets } from './current-sheets.js';

export async function printAllSheets(ctx: Context, eventId: string): Promise<Download> {
  const { event, sheets } = await currentSheets(ctx, eventId);
  return print(ctx, eventId, {
    title: `Fiches - ${event.title}`,
    booklets: sheets.map(({ booklet }) => booklet),
    blankVerso: BLANK_VERSO,
  });
}
