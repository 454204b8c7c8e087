import { randomUUID } from 'node:crypto';
import { cpSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';

const serverUrl = process.env.TEST_DATABASE_URL;

export const onPostgresServer = Boolean(serverUrl);

export function scratchDirectory() {
  return mkdtempSync(join(process.env.TEST_SCRATCH, 'data-'));
}

export function embeddedStorage() {
  const DATA_DIR = scratchDirectory();
  if (!onPostgresServer) cpSync(join(process.env.TEST_SCRATCH, 'template'), DATA_DIR, { recursive: true });
  return { DATA_DIR };
}

/** The settings of an empty database, on the engine under test. On a server, `isMigrated` saves that time. */
export async function freshStorage({ isMigrated = false } = {}): Promise<Record<string, string>> {
  if (!serverUrl) return embeddedStorage();
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  const admin = new pg.Client(serverUrl);
  await admin.connect();
  const template = isMigrated ? `TEMPLATE ${process.env.TEST_TEMPLATE}` : '';
  await admin.query(`CREATE DATABASE ${name} ${template}`).finally(() => admin.end());
  return {
    DATA_DIR: scratchDirectory(),
    DATABASE_URL: new URL(`/${name}`, serverUrl).href,
    SECRET_KEY: randomUUID(),
  };
}
