/** The first wins a tie: commas are also decimal marks. */
const SEPARATORS = ['\t', ';', ',', '|'];
const SAMPLE_LENGTH = 100_000;

/** The commonest separator outside quotes. */
export function findSeparator(text: string): string {
  const sample = text.slice(0, SAMPLE_LENGTH).replace(/(?<=^|[\n\t;,|])"(?:[^"]|"")*"/g, '""');
  // One that a space follows is most often punctuation, as in a list of ticked boxes.
  const score = (separator: string): number =>
    sample
      .split(separator)
      .slice(1)
      .reduce((sum, after) => sum + (after.startsWith(' ') && separator !== '\t' ? 0.2 : 1), 0);
  return SEPARATORS.reduce((best, next) => (score(next) > score(best) ? next : best));
}
