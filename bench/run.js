// Runs the benchmark that is named, or all of them.
const BENCHMARKS = {
  'writing-room': () => import('./writing-room.js'),
  casting: () => import('./casting.js'),
};

const [asked] = process.argv.slice(2);
const chosen = Object.entries(BENCHMARKS).filter(([name]) => !asked || name === asked);
if (chosen.length === 0) {
  console.error(`Unknown benchmark. Choose among: ${Object.keys(BENCHMARKS).join(', ')}.`);
  process.exitCode = 1;
}
for (const [, run] of chosen) await run();
