import { Unzip, UnzipInflate } from 'fflate';
import { requireInflatedBytes, unreadable } from './refusals.js';

/** Deflate expands at most about a thousandfold, so one step cannot pass the limit by much. */
const STEP_BYTES = 8192;
const MAX_PARTS = 5000;

/** The XML parts by name. Counts the bytes as they come out: an archive's declared sizes may lie. */
export function inflateWorkbook(bytes: Buffer): Map<string, Buffer> {
  const parts = new Map<string, Buffer>();
  let [inflated, seen] = [0, 0];
  const archive = new Unzip((file) => {
    if (++seen > MAX_PARTS) throw unreadable();
    if (!/\.(xml|rels)$/.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, final) => {
      if (error) throw error;
      requireInflatedBytes((inflated += chunk.length));
      chunks.push(chunk);
      if (final) parts.set(file.name, Buffer.concat(chunks));
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP_BYTES) {
    archive.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
  }
  return parts;
}
