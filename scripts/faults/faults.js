import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { until } from './until.js';

/** @typedef {import('../../browser-tests/support/installation.js').Installation} Installation */

/**
 * @typedef {object} Site
 * @property {Installation[]} processes
 * @property {import('./balancer.js').Balancer} balancer
 * @property {import('./relay.js').Relay} relay
 * @property {import('../lib/postgres-cluster.js').Cluster} [cluster]
 * @property {(bound: number) => number} random
 */

const WRITES_BETWEEN_FAULTS = 15;

/** @type {(installation: Installation) => boolean} */
function isAlive({ pid }) {
  try {
    return process.kill(Number(pid), 0);
  } catch {
    return false;
  }
}

/** @type {(site: Site) => void} */
export function checkAlive({ processes }) {
  assert.ok(processes.every(isAlive), 'A process ended by itself.');
}

/** @type {(site: Site, count?: number) => Promise<void>} Until each process has acknowledged more writes. */
async function awaitService(site, count = WRITES_BETWEEN_FAULTS) {
  const { balancer, processes } = site;
  const goals = processes.map((process) => ({ process, goal: balancer.writesOf(process) + count }));
  await until(
    () => 'Service did not resume.',
    () => {
      checkAlive(site);
      return goals.every(({ process, goal }) => balancer.writesOf(process) >= goal);
    },
  );
}

/** @type {(site: Site, isKilledAgain: boolean) => Promise<void>} Kills a process, then plays its supervisor. */
async function kill({ processes, balancer, random }, isKilledAgain) {
  const victim = /** @type {Installation} */ (processes[random(processes.length)]);
  balancer.processes.delete(victim);
  await victim.stop('SIGKILL');
  if (isKilledAgain) {
    const starting = victim.start().catch(() => undefined);
    await sleep(random(4_000));
    await victim.stop('SIGKILL');
    await starting;
  }
  await victim.start();
  balancer.processes.add(victim);
}

/** @type {(site: Site, cluster: import('../lib/postgres-cluster.js').Cluster) => Promise<void>} */
function restartDatabase({ balancer, random }, cluster) {
  return balancer.excusingFailures(async () => {
    cluster.crash();
    await sleep(1_000 + random(6_000));
    cluster.start();
  });
}

/** @type {(site: Site) => Promise<void>} */
async function cutMail(site) {
  const { relay } = site;
  relay.isDown = true;
  await sleep(10_000);
  await until(
    () => 'No mail was tried during the outage.',
    () => relay.turnedAway > 0,
  );
  relay.isDown = false;
}

/**
 * The database restarts last, so that no kill can mend a process that it left stuck.
 * @param {Site} site
 * @param {{ kills: number, restarts: number }} counts
 * @returns {Promise<void>}
 */
export async function inflictFaults(site, { kills, restarts }) {
  await awaitService(site);
  const mailOutage = cutMail(site);
  for (let done = 0; done < kills; done++) {
    // Some get one more kill, while they start.
    await kill(site, done % 4 === 1);
    await awaitService(site);
    console.log(`Serving after kill ${done + 1}.`);
    await sleep(site.random(500));
  }
  await mailOutage;
  for (let done = 0; site.cluster && done < restarts; done++) {
    await restartDatabase(site, site.cluster);
    await awaitService(site, 2 * WRITES_BETWEEN_FAULTS);
    console.log(`Serving after database restart ${done + 1}.`);
  }
}
