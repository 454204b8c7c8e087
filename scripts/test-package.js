// Packs the project, installs the tarball elsewhere, and checks that it serves the demo.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { run } from './lib/run.js';

const elsewhere = mkdtempSync(join(tmpdir(), 'coulisses-package-'));
process.on('exit', () => rmSync(elsewhere, { recursive: true, force: true }));

run('npm', ['pack', '--silent', '--pack-destination', elsewhere]);
const tarballs = readdirSync(elsewhere).map((name) => `./${name}`);
writeFileSync(join(elsewhere, 'package.json'), '{}');
run('npm', ['install', '--engine-strict', '--no-audit', '--loglevel=error', ...tarballs], { cwd: elsewhere });

const server = spawn(join(elsewhere, 'node_modules/.bin/coulisses'), ['serve', '--demo'], {
  cwd: elsewhere,
  env: { PATH: process.env.PATH, PORT: '0' },
  stdio: ['ignore', 'pipe', 'inherit'],
  timeout: 600_000,
});
const stopped = once(server, 'exit');
try {
  let url;
  for await (const line of createInterface(server.stdout)) {
    if ((url = /prêt : (\S+)/.exec(line)?.[1])) break;
  }
  assert.ok(url, 'The installed command did not start.');

  const script = /src="(\/assets\/[^"]+\.js)"/.exec(await (await fetch(url)).text())?.[1];
  assert.match((await fetch(`${url}${script}`)).headers.get('content-type') ?? '', /javascript/);

  const query =
    'mutation { signIn(email: "orga@example.org", password: "coulisses-demo") { user { roles } } }';
  const answer = await fetch(`${url}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ query }),
  });
  assert.deepEqual(await answer.json(), { data: { signIn: { user: { roles: ['PLAYER', 'ORGANIZER'] } } } });
  console.log('The installed package serves the demo.');
} finally {
  server.kill();
  await stopped;
}
