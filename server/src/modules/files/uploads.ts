import type { Context } from '../../kernel/context.js';
import { Refusal, type RefusalCode } from '../../kernel/errors.js';
import { quoted } from '../../kernel/french.js';
import { LIMITS } from '../../kernel/limits.js';
import { ImageRefused, type ImageShape } from '../../kernel/ports.js';
import type { FileContent } from './store-file.js';

export interface Upload {
  name: string;
  bytes: Buffer;
}

export function refuseUpload(code: RefusalCode, name: string, fault: string): Refusal {
  return new Refusal(code, `Le fichier ${quoted(name)} ${fault}.`);
}

export function refuseLargeUpload(name: string, limitBytes: number): Refusal {
  return refuseUpload('LIMIT_REACHED', name, `dépasse ${limitBytes / 1e6}\u00a0Mo`);
}

/** Re-encodes, so that nothing of the original is kept but its pixels. Call it outside a transaction. */
export async function reencodeImage(
  ctx: Context,
  { name, bytes }: Upload,
  shape: ImageShape,
): Promise<FileContent> {
  try {
    return { contentType: `image/${shape.format}`, bytes: await ctx.services.images.reencode(bytes, shape) };
  } catch (error) {
    if (!(error instanceof ImageRefused)) throw error;
    throw error.reason === 'TOO_LARGE'
      ? refuseUpload('LIMIT_REACHED', name, `dépasse ${LIMITS.imagePixels / 1e6} millions de pixels`)
      : refuseUpload('VALIDATION', name, 'n’est pas une image lisible (JPEG, PNG, WebP, GIF ou AVIF)');
  }
}
