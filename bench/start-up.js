// How long the built server takes to be ready, and the memory that it then holds.
import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Installation } from '../browser-tests/support/installation.js';
import { startCluster } from '../scripts/lib/postgres-cluster.js';
import { median, printTable, spread, verdict } from './support/figures.js';

const TARGET_SECONDS = 5;
const RUNS = 5;
/** Long enough for a sweep of the deadlines, and for V8 to give back what loading took. */
const IDLE_MS = 30_000;

/** @type {(installation: Installation) => Promise<number>} Seconds from the spawn to the answer of `/readyz`. */
async function timeStart(installation) {
  const start = performance.now();
  await installation.start();
  const { status } = await fetch(`${installation.url}/readyz`);
  if (status !== 200) throw new Error(`/readyz answered ${status}.`);
  return (performance.now() - start) / 1000;
}

/** @type {(installation: Installation) => Promise<number>} Resident megabytes, of a million bytes. */
async function idleMemory({ pid }) {
  await sleep(IDLE_MS);
  return (Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' })) * 1024) / 1e6;
}

const cluster = startCluster({ isDurable: true });
const ENGINES = [
  {
    name: 'PostgreSQL server',
    megabytes: 250,
    settings: {
      DATABASE_URL: cluster.createDatabase('start_up'),
      SECRET_KEY: randomBytes(32).toString('hex'),
    },
  },
  { name: 'Embedded', megabytes: 600, settings: undefined },
];

const rows = [];
const verdicts = [];
for (const { name, megabytes, settings } of ENGINES) {
  const installation = new Installation(undefined, settings);
  // The tests' flags would change both figures.
  installation.nodeFlags = [];
  try {
    const first = await timeStart(installation);
    const firstMemory = await idleMemory(installation);
    const times = [];
    while (times.length < RUNS) {
      await installation.stop();
      times.push(await timeStart(installation));
    }
    const memory = await idleMemory(installation);
    rows.push([name, spread(times), memory.toFixed(0), first.toFixed(2), firstMemory.toFixed(0)]);
    verdicts.push(
      verdict(median(times) <= TARGET_SECONDS, `${name}, ready within ${TARGET_SECONDS} s`),
      verdict(memory <= megabytes, `${name}, at most ${megabytes} MB`),
    );
  } finally {
    await installation.remove();
  }
}
printTable(['Engine', `Start, median of ${RUNS}, s`, 'Idle, MB', 'First start, s', 'Then idle, MB'], rows);
console.log(`\n${verdicts.join('\n')}`);
