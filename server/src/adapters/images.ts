import { messageOf } from '../kernel/errors.js';
import { LIMITS } from '../kernel/limits.js';
import { ImageRefused, type ImageTool } from '../kernel/ports.js';

/** Each reader is attack surface, and an SVG is a program: only these may even be probed. */
const READERS = ['Jpeg', 'Png', 'Webp', 'Nsgif', 'Heif'].map((name) => `VipsForeignLoad${name}Buffer`);

export const imageTool: ImageTool = {
  async reencode(bytes, { width, height, format, fit }) {
    const { default: sharp } = await import('sharp');
    sharp.block({ operation: ['VipsForeignLoad'] });
    sharp.unblock({ operation: READERS });
    try {
      // Turned upright first, since the output keeps no metadata.
      const image = sharp(bytes, { limitInputPixels: LIMITS.imagePixels })
        .rotate()
        .resize(width, height, { fit, withoutEnlargement: fit === 'inside' });
      // JPEG has no transparency, and would turn it black.
      if (format === 'jpeg') image.flatten({ background: '#fff' });
      return await image.toFormat(format).toBuffer();
    } catch (error) {
      throw new ImageRefused(messageOf(error).includes('pixel limit') ? 'TOO_LARGE' : 'UNREADABLE');
    }
  },
};
