import type { Context } from '../../kernel/context.js';
import { type Download, safeFileName } from '../../kernel/download.js';
import type { Printout } from '../../kernel/ports.js';
import { isPictureOf, readStoryFiles } from '../story/index.js';

/** Or printing on both sides would put one player's secrets on the back of another's page. */
export const BLANK_VERSO = 'Page laissée blanche pour l’impression recto verso.';

function attachedImageIds({ booklets }: Pick<Printout, 'booklets'>): string[] {
  return booklets
    .flatMap(({ blocks }) => blocks)
    .flatMap((block) => {
      if (block.type === 'cards') return block.cards.flatMap(({ pictureIds }) => pictureIds);
      return block.type === 'picture' ? block.pictureId : [];
    });
}

/** The file is named after its title. It can show only the pictures of `eventId`. */
export async function print(
  ctx: Context,
  eventId: string,
  printout: Omit<Printout, 'date' | 'readPicture'>,
): Promise<Download & { bytes: Buffer }> {
  const attached = new Set(attachedImageIds(printout));
  const readPicture = async (id: string): Promise<Buffer | undefined> => {
    // An attachment has its own readers, whatever text points at it.
    if (!attached.has(id) && !(await isPictureOf(ctx, eventId, id))) return undefined;
    const file = (await readStoryFiles(ctx, eventId, [id])).get(id);
    return file?.contentType.startsWith('image/') ? file.bytes : undefined;
  };
  return {
    name: `${safeFileName(printout.title)}.pdf`,
    contentType: 'application/pdf',
    bytes: await ctx.services.pdfs.write({ ...printout, date: ctx.now, readPicture }),
  };
}
