// A tab that was opened before an upgrade still asks for the scripts of its own release.
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdir, readdir, readFile, rename, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { randomToken } from '../kernel/secrets.js';

const KEPT = 3;
/** Its rank, then its fingerprint. */
const RELEASE = /^\d+-[\da-f]+$/;

const rankOf = (directory: string): number => parseInt(basename(directory), 10);

/** The directories of their assets, newest first. */
export async function listKeptReleases(dataDir: string): Promise<string[]> {
  const root = join(dataDir, 'releases');
  const names = existsSync(root) ? await readdir(root) : [];
  return names
    .filter((name) => RELEASE.test(name))
    .map((name) => join(root, name))
    .sort((one, other) => rankOf(other) - rankOf(one));
}

/** Copies the assets of a built client, and forgets the oldest releases. */
export async function keepRelease(dataDir: string, client: string): Promise<void> {
  const page = join(client, 'index.html');
  if (!existsSync(page)) return;
  const fingerprint = createHash('sha256')
    .update(await readFile(page))
    .digest('hex');
  const earlier = await listKeptReleases(dataDir);
  const [latest] = earlier;
  if (latest?.endsWith(fingerprint)) return;
  const root = join(dataDir, 'releases');
  await mkdir(root, { recursive: true, mode: 0o700 });
  // Renamed once whole, so that no half-written script is served.
  const draft = join(root, `.${randomToken()}`);
  const release = join(root, `${latest ? rankOf(latest) + 1 : 1}-${fingerprint}`);
  try {
    // So few are asked for that they can be compressed on the way out.
    await cp(join(client, 'assets'), draft, { recursive: true, filter: (file) => !/\.(br|gz)$/.test(file) });
    await rename(draft, release);
  } catch (error) {
    // Another process may have been faster.
    if (!existsSync(release)) throw error;
  } finally {
    for (const path of [draft, ...earlier.slice(KEPT - 1)]) await rm(path, { recursive: true, force: true });
  }
}
