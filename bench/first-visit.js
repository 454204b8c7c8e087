// A visitor's first page, as Lighthouse sees it on its default mobile profile.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findChromium } from '../scripts/lib/find-chromium.js';
import { median, printTable, spread, verdict } from './support/figures.js';
import { importPeer } from './support/peers.js';
import { openSite } from './support/site.js';
import { announceSeason } from './announced-season.js';

const TARGET = { score: 90, scriptBytes: 260_000 };
const RUNS = Number(process.env.RUNS ?? 5);
const METRICS = [
  { name: 'First paint, s', audit: 'first-contentful-paint', unit: 1000, digits: 2 },
  { name: 'Largest paint, s', audit: 'largest-contentful-paint', unit: 1000, digits: 2 },
  { name: 'Speed index, s', audit: 'speed-index', unit: 1000, digits: 2 },
  { name: 'Blocking time, ms', audit: 'total-blocking-time', unit: 1, digits: 0 },
  { name: 'Layout shift', audit: 'cumulative-layout-shift', unit: 1, digits: 3 },
];
const CHROMIUM_FLAGS = [
  '--headless',
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

const { default: lighthouse } = await importPeer('lighthouse');
const { launch } = await importPeer('chrome-launcher');

/** @type {(address: string, name: string) => Promise<any>} Lighthouse's report, from a new browser. */
async function visit(address, name) {
  const browser = await launch({ chromePath: findChromium(), chromeFlags: CHROMIUM_FLAGS });
  try {
    const flags = { port: browser.port, onlyCategories: ['performance'], enableErrorReporting: false };
    const { lhr, artifacts } = await lighthouse(address, flags);
    if (lhr.runtimeError) throw new Error(lhr.runtimeError.message);
    const { REPORTS } = process.env;
    if (REPORTS) {
      mkdirSync(REPORTS, { recursive: true });
      writeFileSync(join(REPORTS, `${name}.json`), JSON.stringify(lhr));
      writeFileSync(join(REPORTS, `${name}.trace.json`), JSON.stringify(artifacts.Trace));
    }
    return lhr;
  } finally {
    browser.kill();
  }
}

/** @type {(report: any) => Promise<number>} What the server sends of the same scripts to a browser without Brotli. */
async function gzippedScript(report) {
  let total = 0;
  for (const { url } of report.audits['network-requests'].details.items) {
    if (!url.endsWith('.js')) continue;
    const { headers } = await fetch(url, { method: 'HEAD', headers: { 'accept-encoding': 'gzip' } });
    total += Number(headers.get('content-length') ?? NaN);
  }
  return total;
}

const site = await openSite();
try {
  const pages = { Home: '/', Event: `/events/${await announceSeason(site)}` };
  const rows = [];
  const verdicts = [];
  for (const [name, path] of Object.entries(pages)) {
    /** @type {any[]} */
    const reports = [];
    while (reports.length < RUNS)
      reports.push(await visit(site.installation.url + path, `${name}-${reports.length + 1}`));
    const scores = reports.map(({ categories }) => Math.round(categories.performance.score * 100));
    const bytes = Math.max(...(await Promise.all(reports.map(gzippedScript))));
    const metrics = METRICS.map(({ audit, unit, digits }) =>
      spread(
        reports.map(({ audits }) => audits[audit].numericValue / unit),
        digits,
      ),
    );
    const speeds = reports.map(({ environment }) => environment.benchmarkIndex);
    rows.push([name, spread(scores, 0), ...metrics, bytes, spread(speeds, 0)]);
    verdicts.push(
      verdict(median(scores) >= TARGET.score, `${name}, a score of ${TARGET.score}`),
      verdict(bytes <= TARGET.scriptBytes, `${name}, at most ${TARGET.scriptBytes} bytes of gzipped script`),
    );
  }
  printTable(
    ['Page', `Score, median of ${RUNS}`, ...METRICS.map(({ name }) => name), 'Gzipped script', 'CPU index'],
    rows,
  );
  console.log(`\n${verdicts.join('\n')}`);
} finally {
  await site.close();
}
