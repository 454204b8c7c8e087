import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { V8_FLAGS } from '../../../scripts/lib/v8-flags.js';

async function templateOnServer(serverUrl) {
  const name = `template_${randomUUID().replaceAll('-', '')}`;
  const admin = new pg.Client(serverUrl);
  await admin.connect();
  await admin.query(`CREATE DATABASE ${name}`).finally(() => admin.end());
  process.env.TEST_TEMPLATE = name;
  return { DATABASE_URL: new URL(`/${name}`, serverUrl).href, SECRET_KEY: randomUUID() };
}

/** Migrates one database for each test file to copy, which is much quicker than creating it. */
export default async function globalSetup() {
  const scratch = mkdtempSync(join(tmpdir(), 'coulisses-test-'));
  process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
  process.env.TEST_SCRATCH = scratch;
  const serverUrl = process.env.TEST_DATABASE_URL;
  execFileSync(process.execPath, [...V8_FLAGS, 'bin/coulisses.js', 'migrate'], {
    env: { DATA_DIR: join(scratch, 'template'), ...(serverUrl && (await templateOnServer(serverUrl))) },
  });
}
