import type { Context } from '../../kernel/context.js';
import { Refusal, type RefusalCode } from '../../kernel/errors.js';
import { quoted } from '../../kernel/french.js';
import { LIMITS } from '../../kernel/limits.js';
import { ImageRefused } from '../../kernel/ports.js';

export interface Upload {
  name: string;
  bytes: Buffer;
}

export function refuseUpload(code: RefusalCode, name: string, fault: string): Refusal {
  return new Refusal(code, `Le fichier ${quoted(name)} ${fault}.`);
}

/** Re-encodes, so that nothing of the original is kept but its pixels. Call it outside a transaction. */
export async function toSquareImage(ctx: Context, { name, bytes }: Upload, side: number): Promise<Buffer> {
  try {
    return await ctx.services.images.toSquareWebp(bytes, side);
  } catch (error) {
    if (!(error instanceof ImageRefused)) throw error;
    throw error.reason === 'TOO_LARGE'
      ? refuseUpload('LIMIT_REACHED', name, `dépasse ${LIMITS.imagePixels / 1e6} millions de pixels`)
      : refuseUpload('VALIDATION', name, 'n’est pas une image lisible (JPEG, PNG, WebP, GIF ou AVIF)');
  }
}
