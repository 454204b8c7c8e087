import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { unreadable } from './refusals.js';

const SAMPLE_BYTES = 100_000;

function utf16Of(sample: Buffer): 'utf-16le' | 'utf-16be' | undefined {
  const mark = sample.toString('hex', 0, 2);
  if (mark === 'fffe') return 'utf-16le';
  if (mark === 'feff') return 'utf-16be';
  // With no mark, Latin text shows by a zero in every other byte.
  const mostlyZero = (parity: number): boolean =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length > sample.length / 4;
  if (mostlyZero(1)) return 'utf-16le';
  return mostlyZero(0) ? 'utf-16be' : undefined;
}

function encodingOf(bytes: Buffer): 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252' | 'macintosh' {
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const utf16 = utf16Of(sample);
  if (utf16) return utf16;
  if (sample.toString('hex', 0, 3) === 'efbbbf' || isUtf8(bytes)) return 'utf-8';
  // Any bytes are valid in the older encodings, so the one that reads most like French wins.
  const accents = (encoding: 'utf-8' | 'windows-1252' | 'macintosh'): number =>
    iconv.decode(sample, encoding).match(/[éèêàç]/g)?.length ?? 0;
  return (['windows-1252', 'macintosh', 'utf-8'] as const).reduce((best, next) =>
    accents(next) > accents(best) ? next : best,
  );
}

/** Line ends become `\n`. Node 20's own decoder would turn Windows-1252's `€œ’` into control characters. */
export function decodeText(bytes: Buffer): string {
  const text = iconv.decode(bytes, encodingOf(bytes));
  // eslint-disable-next-line no-control-regex -- these are what tells a binary file from text
  if (/[\0-\x08]|^%PDF-/.test(text)) throw unreadable();
  return text.replace(/\r\r?\n|\r/g, '\n');
}
