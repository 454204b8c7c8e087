import { ModelFailed } from '../../kernel/ports.js';

const MAX_REPLY_BYTES = 2 * 1024 * 1024;

async function readBounded(body: ReadableStream<Uint8Array>): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > MAX_REPLY_BYTES) throw new ModelFailed('OVERSIZED');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

/** Follows no redirect, which would carry the key elsewhere, and reads no endless reply. */
export const guardedFetch: typeof fetch = async (url, init) => {
  try {
    const { body, status, headers } = await fetch(url, { ...init, redirect: 'manual' });
    return new Response(body && (await readBounded(body)), { status, headers });
  } catch (error) {
    throw error instanceof ModelFailed ? error : new ModelFailed('UNREACHABLE');
  }
};
