/** @type {(milliseconds?: number) => string} */
export const seconds = (milliseconds = NaN) => `${(milliseconds / 1000).toFixed(2)} s`;

/** @type {(numbers: number[]) => number} */
export const median = (numbers) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)] ?? NaN;

/** @type {(numbers: number[], digits?: number) => string} The median, then the range. */
export const spread = (numbers, digits = 2) =>
  `${median(numbers).toFixed(digits)} (${Math.min(...numbers).toFixed(digits)}–${Math.max(...numbers).toFixed(digits)})`;

/** @type {(ours: number[], theirs: number[]) => number[]} Round by round, so that a slow moment weighs on both. */
export const ratios = (ours, theirs) => ours.map((figure, round) => figure / (theirs[round] ?? NaN));

/** @type {(isMet: boolean, target: string) => string} A miss fails the run. */
export function verdict(isMet, target) {
  if (!isMet) process.exitCode = 1;
  return `${target}: ${isMet ? 'met' : 'MISSED'}`;
}

/** @type {(header: string[], rows: (string | number)[][]) => void} In Markdown. */
export function printTable(header, rows) {
  for (const row of [header, header.map(() => '---'), ...rows]) console.log(`| ${row.join(' | ')} |`);
}
