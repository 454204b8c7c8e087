import { randomUUID } from 'node:crypto';
import { mkdir, open, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Readable } from 'node:stream';
import { SetupError } from '../../kernel/errors.js';
import { describeFileError } from './file-errors.js';
import { type Source, writeBackup } from './write-backup.js';

export const DRAFT_NAME = /^\.coulisses-[\da-f-]{36}\.draft$/;

function draftIn(directory: string): string {
  return join(directory, `.coulisses-${randomUUID()}.draft`);
}

function failure(directory: string, error: unknown): SetupError {
  return new SetupError(
    `La sauvegarde n’a pas pu être écrite dans ${directory} : ${describeFileError(error)}.`,
  );
}

/** Makes a new name survive a power cut. Windows and some network disks cannot, and the file is whole anyway. */
async function syncDirectory(directory: string): Promise<void> {
  await open(directory, 'r')
    .then((handle) => handle.sync().finally(() => handle.close()))
    .catch(() => undefined);
}

/** `path` appears whole or not at all, and only its owner reads it. Returns its size. */
export async function saveBackup(
  source: Source,
  path: string,
  now: Date,
  signal?: AbortSignal,
): Promise<number> {
  const directory = dirname(path);
  const draft = draftIn(directory);
  try {
    await mkdir(directory, { recursive: true, mode: 0o700 });
    const file = await open(draft, 'wx', 0o600);
    const { size } = await writeBackup(source, file, now, signal)
      .then(() => file.sync())
      .then(() => file.stat())
      .finally(() => file.close());
    await rename(draft, path);
    await syncDirectory(directory);
    return size;
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw failure(directory, error);
  }
}

/** A backup to read at any pace: the database is already free. Its file has no name, so it goes with the stream. */
export async function spoolBackup(source: Source, now: Date): Promise<Readable> {
  const { dataDir } = source.config;
  try {
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    const draft = draftIn(dataDir);
    const file = await open(draft, 'wx+', 0o600);
    try {
      await rm(draft);
      await writeBackup(source, file, now);
      return file.createReadStream({ start: 0 });
    } catch (error) {
      await file.close();
      throw error;
    }
  } catch (error) {
    throw failure(dataDir, error);
  }
}
