// Times the writing room's heaviest screens on a large game. It fails if one misses the target.
import { chromium } from '@playwright/test';
import { ORGANIZER } from '../browser-tests/support/accounts.js';
import { Installation } from '../browser-tests/support/installation.js';
import { findChromium } from '../scripts/lib/find-chromium.js';
import { connect } from './support/api.js';
import { median, seconds } from './support/figures.js';
import { buildLargeGame, SIZE } from './large-game.js';
import { timeOpening } from './time-opening.js';

const TARGET_MS = 2_000;
const RUNS = 7;
const SCREENS = [
  { name: 'Character list', search: '', selector: 'ul[aria-label="Personnages"] li' },
  { name: 'Grid', search: '?tab=grid', selector: '[role="gridcell"]' },
  { name: 'Graph', search: '?tab=network', selector: '.person' },
];

const browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu'] });
const site = new Installation();
try {
  await site.createUser('organizer', ORGANIZER);
  await site.start();
  const amounts = Object.entries(SIZE).map(([things, count]) => `${count} ${things}`);
  console.log(`Writing ${amounts.join(', ')}…`);
  const eventId = await buildLargeGame(await connect(site.url, ORGANIZER));

  console.log(`Chromium ${browser.version()}`);
  console.log(`\n| Screen | Median of ${RUNS} | Fastest | Slowest | Within ${seconds(TARGET_MS)} |`);
  console.log('| --- | --- | --- | --- | --- |');
  for (const { name, search, selector } of SCREENS) {
    const address = `${site.url}/events/${eventId}/characters${search}`;
    const times = [];
    while (times.length < RUNS) times.push(await timeOpening(browser, ORGANIZER, address, selector));
    const usual = median(times);
    const figures = [usual, Math.min(...times), Math.max(...times)].map(seconds).join(' | ');
    console.log(`| ${name} | ${figures} | ${usual <= TARGET_MS ? 'yes' : 'NO'} |`);
    if (usual > TARGET_MS) process.exitCode = 1;
  }
} finally {
  await browser.close();
  await site.remove();
}
