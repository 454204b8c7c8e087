// Runs the benchmark that is named, or all of them.
const NAMES = ['writing-room', 'casting'];

const [asked] = process.argv.slice(2);
if (asked && !NAMES.includes(asked)) {
  console.error(`Unknown benchmark. Choose among: ${NAMES.join(', ')}.`);
  process.exit(1);
}
for (const name of asked ? [asked] : NAMES) await import(`./${name}.js`);
