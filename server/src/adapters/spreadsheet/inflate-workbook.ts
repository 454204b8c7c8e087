import { zipTool } from '../zip.js';
import { requireInflatedBytes, unreadable } from './refusals.js';

const MAX_PARTS = 5000;

/** The XML parts by name. */
export function inflateWorkbook(bytes: Buffer): Promise<Map<string, Buffer>> {
  return zipTool.unpack(bytes, {
    keep: (name) => /\.(xml|rels)$/.test(name),
    check(seen) {
      if (seen.entries > MAX_PARTS) throw unreadable();
      requireInflatedBytes(seen.bytes);
    },
  });
}
