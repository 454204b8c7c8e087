import type { Context } from '../../kernel/context.js';
import { type Download, safeFileName } from '../../kernel/download.js';
import type { Printout } from '../../kernel/ports.js';
import { readStoryFiles } from '../story/index.js';

/** Or printing on both sides would put one player's secrets on the back of another's page. */
export const BLANK_VERSO = 'Page laissée blanche pour l’impression recto verso.';

/** The file is named after its title. It can show only the pictures of `eventId`. */
export async function print(
  ctx: Context,
  eventId: string,
  printout: Omit<Printout, 'date' | 'readPicture'>,
): Promise<Download & { bytes: Buffer }> {
  const readPicture = async (id: string): Promise<Buffer | undefined> => {
    const file = (await readStoryFiles(ctx, eventId, [id])).get(id);
    return file?.contentType.startsWith('image/') ? file.bytes : undefined;
  };
  return {
    name: `${safeFileName(printout.title)}.pdf`,
    contentType: 'application/pdf',
    bytes: await ctx.services.pdfs.write({ ...printout, date: ctx.now, readPicture }),
  };
}
