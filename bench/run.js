// Runs the benchmark that is named, or all of them.
import { cpus } from 'node:os';

const BENCHMARKS = {
  'event-query': () => import('./event-query.js'),
  rush: () => import('./rush.js'),
  'site-size': () => import('./site-size.js'),
  'event-size': () => import('./event-size.js'),
  'writing-room': () => import('./writing-room.js'),
  casting: () => import('./casting.js'),
  'first-visit': () => import('./first-visit.js'),
  'start-up': () => import('./start-up.js'),
};

const [asked] = process.argv.slice(2);
const chosen = Object.entries(BENCHMARKS).filter(([name]) => !asked || name === asked);
if (chosen.length === 0) {
  console.error(`Unknown benchmark. Choose among: ${Object.keys(BENCHMARKS).join(', ')}.`);
  process.exitCode = 1;
}
console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`);
for (const [name, run] of chosen) {
  console.log(`\n## ${name}\n`);
  await run();
}
