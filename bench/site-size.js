// Lists, search and dashboards on a large site, beside the same on a site of a tenth of its size.
import assert from 'node:assert/strict';
import { LARGE } from '../server/test/harness/large-site.js';
import { buildBusySite } from './busy-site.js';
import { SCREENS } from './site-screens.js';
import { clientOperation } from './support/client-operations.js';
import { median, printTable, ratios, spread, verdict } from './support/figures.js';
import { openSite } from './support/site.js';

const ROUNDS = 5;
const REQUESTS = 20;
const MOST_RATIO = 2;
const TENTH = { users: LARGE.users / 10, events: LARGE.events / 10, entries: LARGE.entries / 10 };

/** @typedef {import('./support/site.js').Site & Awaited<ReturnType<typeof buildBusySite>>} BusySite */

/** Checks the answer against the tables, then gives a function that times one more, which must be the same. */
async function timerOf(/** @type {BusySite} */ site, /** @type {(typeof SCREENS)[number]} */ screen) {
  const request = {
    method: 'POST',
    headers: site.headers[screen.viewer],
    body: JSON.stringify({
      query: clientOperation(screen.operation),
      variables: screen.variables?.(site.eventId),
    }),
  };
  const ask = async () => (await fetch(`${site.installation.url}/graphql`, request)).text();
  const checked = await ask();
  const { data, errors } = JSON.parse(checked);
  assert.equal(errors, undefined);
  await screen.check(
    data,
    async (from) => (await site.pool.query(`SELECT count(*)::int FROM ${from}`)).rows[0].count,
  );
  return async () => {
    const start = performance.now();
    const answer = await ask();
    const time = performance.now() - start;
    assert.equal(answer, checked);
    return time;
  };
}

/** The median time of each timer. They take turns, so that a slow moment weighs on all. */
async function round(/** @type {(() => Promise<number>)[]} */ timers) {
  const turns = timers.map((timer) => ({ timer, times: /** @type {number[]} */ ([]) }));
  for (let request = 0; request < REQUESTS; request++)
    for (const { timer, times } of turns) times.push(await timer());
  return turns.map(({ times }) => median(times));
}

/** @type {import('./support/site.js').Site[]} */
const opened = [];
try {
  /** @type {BusySite[]} */
  const sites = [];
  for (const size of [TENTH, LARGE]) {
    const site = await openSite();
    opened.push(site);
    sites.push({ ...site, ...(await buildBusySite(site, size)) });
  }
  const rows = [];
  for (const screen of SCREENS) {
    const timers = await Promise.all(sites.map((site) => timerOf(site, screen)));
    await round(timers);
    const rounds = [];
    while (rounds.length < ROUNDS) rounds.push(await round(timers));
    const [small, large] = [rounds.map(([time = NaN]) => time), rounds.map(([, time = NaN]) => time)];
    const growth = ratios(large, small);
    rows.push([
      screen.name,
      screen.viewer,
      ...[small, large].map((times) => `${median(times).toFixed(1)} ms`),
      spread(growth),
      verdict(median(growth) <= MOST_RATIO, `At most ${MOST_RATIO}`),
    ]);
  }
  printTable(
    ['Screen', 'Viewer', `${TENTH.events} events`, `${LARGE.events} events`, 'Ratio', 'Target'],
    rows,
  );
} finally {
  for (const site of opened) await site.close();
}
