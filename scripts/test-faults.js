// Mixed traffic through kills and outages. The first broken promise ends the run.
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { rmSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { seeded } from '../bench/support/random.js';
import { ADMIN } from '../browser-tests/support/accounts.js';
import { Installation } from '../browser-tests/support/installation.js';
import { Balancer } from './faults/balancer.js';
import { checkAlive, inflictFaults } from './faults/faults.js';
import { Promises } from './faults/promises.js';
import { Relay } from './faults/relay.js';
import { runTraffic, signUpPlayers } from './faults/traffic.js';
import { until } from './faults/until.js';
import { startCluster } from './lib/postgres-cluster.js';

const ENGINES = ['postgres', 'embedded'];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    kills: { type: 'string', default: '20' },
    restarts: { type: 'string', default: '3' },
    seed: { type: 'string', default: '1' },
    'log-level': { type: 'string', default: 'silent' },
  },
});
const [kills, restarts, seed] = [Number(values.kills), Number(values.restarts), Number(values.seed)];
assert.ok(
  [kills, restarts, seed - 1].every((n) => Number.isInteger(n) && n >= 0),
  'A flag is not a valid number.',
);
for (const name of positionals) assert.ok(ENGINES.includes(name), `No engine is named ${name}.`);

/** @type {(settings: Record<string, string>) => Installation} It ends with this process, whatever happens. */
function install(settings) {
  const installation = new Installation(undefined, { ...settings, LOG_LEVEL: values['log-level'] });
  process.on('exit', () => {
    void installation.stop('SIGKILL');
    rmSync(installation.dataDir, { recursive: true, force: true, maxRetries: 3 });
  });
  return installation;
}

/** @type {(engine: string) => Promise<void>} */
async function runOn(engine) {
  const started = Date.now();
  const relay = new Relay();
  const cluster = engine === 'postgres' ? startCluster({ isDurable: true }) : undefined;
  const settings = {
    SMTP_URL: await relay.start(),
    ...(cluster && { DATABASE_URL: cluster.url, SECRET_KEY: randomBytes(32).toString('hex') }),
  };
  const first = install(settings);
  const processes = cluster ? [first, install(settings)] : [first];
  await first.createUser('admin', ADMIN);
  await Promise.all(processes.map((process) => process.start()));
  const balancer = new Balancer(processes);
  const players = await signUpPlayers(balancer, relay);
  const promises = new Promises();
  const site = { processes, balancer, relay, cluster, players, promises, seed, random: seeded(seed) };

  const stopping = new AbortController();
  await Promise.all([
    runTraffic(site, stopping.signal),
    inflictFaults(site, { kills, restarts }).then(() => stopping.abort()),
  ]);
  await promises.checkWrites(balancer.as(ADMIN));
  await until(
    () => `These mails never arrived:\n${promises.missingMails(relay).join('\n')}`,
    () => promises.missingMails(relay).length === 0,
  );
  checkAlive(site);
  await Promise.all(processes.map((process) => process.stop()));
  await relay.stop();

  const writes = processes.reduce((sum, process) => sum + balancer.writesOf(process), 0);
  console.log(
    [
      `${engine}, seed ${seed}: passed in ${Math.round((Date.now() - started) / 1000)} s`,
      `${kills} kills, ${cluster ? restarts : 0} database restarts, ${balancer.interrupted} requests interrupted`,
      `${writes} writes acknowledged: ${promises.games.length} events, ${promises.registrations.length} registrations and ${promises.characters.length} characters read back`,
      `${promises.mails.length} mails due and received, ${relay.turnedAway} attempts turned away, ${relay.repeats} repeated`,
    ].join('\n  '),
  );
}

process.on('SIGINT', () => process.exit(130));
for (const engine of positionals.length > 0 ? positionals : ENGINES) await runOn(engine);
