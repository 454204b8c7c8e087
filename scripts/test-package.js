// Installs the project elsewhere, from a tarball as the image does and from git, and plays the main journey on each.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, chownSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { ALICE, BASILE, ORGANIZER } from '../browser-tests/support/accounts.js';
import { ROOT, run } from './lib/run.js';
import { unprivilegedUser } from './lib/unprivileged-user.js';
import { readDockerfile } from './package/dockerfile.js';
import { playMainJourney } from './package/main-journey.js';

/** @typedef {import('node:child_process').CommonSpawnOptions & { env: NodeJS.ProcessEnv }} Place */

const elsewhere = mkdtempSync(join(tmpdir(), 'coulisses-package-'));
process.on('exit', () => rmSync(elsewhere, { recursive: true, force: true }));
chmodSync(elsewhere, 0o755);

/**
 * How to run the `coulisses` of `bin`: never as root, on a free port of loopback, with new data.
 * @param {string} bin
 * @param {Record<string, string>} [env]
 * @returns {Place}
 */
function placeOf(bin, env) {
  const user = unprivilegedUser();
  const DATA_DIR = mkdtempSync(join(elsewhere, 'data-'));
  if (user) chownSync(DATA_DIR, user.uid, user.gid);
  const PATH = `${bin}${delimiter}${process.env.PATH}`;
  return { ...user, cwd: elsewhere, env: { ...env, PATH, DATA_DIR, HOST: '127.0.0.1', PORT: '0' } };
}

/**
 * @param {string[]} command
 * @param {Place} place
 * @param {(url: string) => Promise<void>} visit
 */
async function whileServing([program = '', ...args], place, visit) {
  const server = spawn(program, args, { ...place, stdio: ['ignore', 'pipe', 'inherit'], timeout: 900_000 });
  const stopped = once(server, 'exit');
  try {
    let url;
    for await (const line of createInterface(server.stdout)) {
      if ((url = /prêt : (\S+)/.exec(line)?.[1])) break;
    }
    assert.ok(url, 'The installed command did not start.');
    await visit(url);
  } finally {
    server.kill();
    await stopped;
  }
  assert.equal(server.exitCode, 0);
}

async function fromTarball() {
  const prefix = join(elsewhere, 'image');
  run(process.execPath, ['scripts/install-package.js', prefix]);
  const { env, command, healthCheck } = readDockerfile();
  const place = placeOf(join(prefix, 'bin'), env);
  /** @type {(mailbox: string) => typeof ORGANIZER} */
  const demo = (mailbox) => ({ ...ORGANIZER, email: `${mailbox}@example.org`, password: 'coulisses-demo' });
  await whileServing([...command, '--demo'], place, async (url) => {
    const [program = '', ...args] = healthCheck;
    const health = spawnSync(program, args, { ...place, env: { ...place.env, PORT: new URL(url).port } });
    assert.equal(health.status, 0, 'The health check failed.');
    await playMainJourney(url, demo('orga'), [demo('joueur1'), demo('joueur2')]);
  });
}

async function fromGit() {
  const project = join(elsewhere, 'project');
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{}');
  const source = `git+${pathToFileURL(resolve(ROOT))}`;
  run('npm', ['install', '--engine-strict', '--no-audit', '--loglevel=error', source], {
    cwd: project,
    env: { ...process.env, CYPRESS_INSTALL_BINARY: '0' },
  });
  const place = placeOf(join(project, 'node_modules/.bin'));
  for (const account of [ORGANIZER, ALICE, BASILE]) {
    const { email, firstName, lastName, password } = account;
    const role = account === ORGANIZER ? 'organizer' : 'player';
    const values = { role, email, password, 'first-name': firstName, 'last-name': lastName };
    const flags = Object.entries(values).flatMap(([name, value]) => [`--${name}`, value]);
    run('coulisses', ['user', 'create', ...flags], { ...place, stdio: ['ignore', 'ignore', 'inherit'] });
  }
  await whileServing(['coulisses', 'serve'], place, (url) =>
    playMainJourney(url, ORGANIZER, [ALICE, BASILE]),
  );
}

const INSTALLS = new Map([
  ['tarball', fromTarball],
  ['git', fromGit],
]);
const { positionals } = parseArgs({ allowPositionals: true });
for (const name of positionals.length > 0 ? positionals : INSTALLS.keys()) {
  await (INSTALLS.get(name) ?? assert.fail(`No install is named ${name}.`))();
  console.log(`The ${name} install plays the main journey.`);
}
