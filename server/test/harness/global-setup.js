import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { V8_FLAGS } from '../../../scripts/lib/v8-flags.js';

/** Migrates one embedded database for each test file to copy, which is much quicker than creating it. */
export default function globalSetup() {
  const scratch = mkdtempSync(join(tmpdir(), 'coulisses-test-'));
  process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
  process.env.TEST_SCRATCH = scratch;
  if (!process.env.TEST_DATABASE_URL) {
    execFileSync(process.execPath, [...V8_FLAGS, 'bin/coulisses.js', 'migrate'], {
      env: { DATA_DIR: join(scratch, 'template') },
    });
  }
}
