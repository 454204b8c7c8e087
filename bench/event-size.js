// The heaviest work of an event of 2,000 players beside one of 200, and the API meanwhile.
import { setTimeout as sleep } from 'node:timers/promises';
import { buildCastGame } from './cast-game.js';
import { worksOf } from './event-works.js';
import { median, printTable, ratios, seconds, spread, verdict } from './support/figures.js';
import { openSite } from './support/site.js';

const [SMALL, LARGE] = [200, 2_000];
const MOST_RATIO = 12;
const MOST_WAIT_MS = 1_000;
const POLL_MS = 50;

const site = await openSite();

/** Each player has a character. */
async function buildWorks(/** @type {number} */ size) {
  const gameId = await buildCastGame(site, size);
  await site.pool.query(
    `INSERT INTO assignments (id, event_id, character_id, registration_id, created_at)
     SELECT gen_random_uuid(), $1, characters.id, registrations.id, now()
     FROM characters JOIN registrations USING (event_id) WHERE event_id = $1 AND position = queue_position`,
    [gameId],
  );
  return worksOf(site, gameId, size);
}

/** `waits` holds how long each small query took during the work. */
async function measure(/** @type {import('./event-works.js').Work} */ { prepare }) {
  const work = await prepare();
  /** @type {number[]} */
  const waits = [];
  let time = 0;
  async function poll() {
    while (time === 0) {
      const asked = performance.now();
      await site.api('{ me { id } }', {});
      waits.push(performance.now() - asked);
      await sleep(POLL_MS);
    }
  }
  const start = performance.now();
  const [check] = await Promise.all([work().finally(() => (time = performance.now() - start)), poll()]);
  await check();
  return { time, waits };
}

try {
  const [smallWorks, largeWorks] = [await buildWorks(SMALL), await buildWorks(LARGE)];
  const rows = [];
  for (const [rank, work] of largeWorks.entries()) {
    const smallWork = smallWorks[rank] ?? work;
    // A cold first run would flatter the ratio.
    await measure(smallWork);
    const [small, large, waits] = /** @type {[number[], number[], number[]]} */ ([[], [], []]);
    while (large.length < work.rounds) {
      small.push((await measure(smallWork)).time);
      const run = await measure(work);
      large.push(run.time);
      waits.push(...run.waits);
    }
    const [growth, worst] = [ratios(large, small), Math.max(...waits)];
    rows.push([
      work.name,
      ...[small, large].map((times) => seconds(median(times))),
      spread(growth, 1),
      verdict(median(growth) <= MOST_RATIO, `At most ${MOST_RATIO}`),
      `${Math.round(median(waits))} ms, ${Math.round(worst)} ms`,
      verdict(worst <= MOST_WAIT_MS, `Within ${seconds(MOST_WAIT_MS)}`),
    ]);
  }
  const sizes = [SMALL, LARGE].map((size) => `${size} players`);
  printTable(['Work', ...sizes, 'Ratio', 'Target', 'API meanwhile: median, worst', 'Target'], rows);
} finally {
  await site.close();
}
