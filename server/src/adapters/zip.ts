import { setImmediate } from 'node:timers/promises';
import type { ZippableFile } from 'fflate';
import type { ZipLimits, ZipTool } from '../kernel/ports.js';

/** Deflate expands at most about a thousandfold, so one step cannot pass a limit by much. */
const STEP_BYTES = 8192;

/** Counts the bytes as they come out: an archive's declared sizes may lie. */
async function unpack(bytes: Buffer, { keep, check }: ZipLimits): Promise<Map<string, Buffer>> {
  const { Unzip, UnzipInflate } = await import('fflate');
  const entries = new Map<string, Buffer>();
  const seen = { entries: 0, bytes: 0 };
  const archive = new Unzip((file) => {
    seen.entries++;
    check(seen);
    // Windows PowerShell and some .NET tools write its own separator.
    const name = file.name.replaceAll('\\', '/');
    if (!keep(name)) return;
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, final) => {
      if (error) throw error;
      seen.bytes += chunk.length;
      check(seen);
      chunks.push(chunk);
      if (final) entries.set(name, Buffer.concat(chunks));
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP_BYTES) {
    archive.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
    // Other requests are served meanwhile.
    await setImmediate();
  }
  return entries;
}

async function pack(entries: Map<string, Buffer>): Promise<Buffer> {
  const { zipSync } = await import('fflate');
  // Pictures and PDFs are compressed already.
  const files = [...entries].map(([name, bytes]): [string, ZippableFile] => [
    name,
    [bytes, { level: /\.(jpg|pdf)$/.test(name) ? 0 : 6 }],
  ]);
  return Buffer.from(zipSync(Object.fromEntries(files)));
}

async function* stream(entries: AsyncIterable<[string, Buffer]>, mtime: Date): AsyncGenerator<Uint8Array> {
  const { Zip, ZipDeflate } = await import('fflate');
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for await (const [name, bytes] of entries) {
    const file = Object.assign(new ZipDeflate(name, { level: 0 }), { mtime });
    zip.add(file);
    file.push(bytes, true);
    yield* chunks.splice(0);
  }
  zip.end();
  yield* chunks;
}

export const zipTool: ZipTool = { pack, stream, unpack };
