import { fold } from '../../../kernel/french.js';
import type { Cell } from '../../../kernel/ports.js';
import { textOf } from '../text.js';

export type DecimalMark = 'comma' | 'point';

const SHAPES: Record<DecimalMark, RegExp> = {
  comma: /^(\d+|[1-9]\d{0,2}(?:\.\d{3})+)(?:,(\d+))?$/,
  point: /^(\d+|[1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d+))?$/,
};
/** What a PostgreSQL integer holds. */
const MOST_CENTS = 2 ** 31 - 1;
const LONGEST_AMOUNT = 40;

function bare(text: string): string {
  return text
    .replace(/[\s'’]/g, '')
    .replace(/^(\d+)€(\d\d)$/, '$1,$2')
    .replace(/€|euros?|eur/i, '');
}

function eurosIn(text: string, mark: DecimalMark): number | undefined {
  if (text.length > LONGEST_AMOUNT) return undefined;
  const [, whole, decimals = '0'] = SHAPES[mark].exec(bare(text)) ?? [];
  return whole === undefined ? undefined : Number(`${whole.replace(/\D/g, '')}.${decimals}`);
}

/** Cents. `mark` only settles what reads both ways, since a sheet typed by hand mixes the two. */
export function readAmount(cell: Cell, mark: DecimalMark): number | undefined {
  const text = textOf(cell);
  if (/^(gratuite?|offerte?|free)$/.test(fold(text))) return 0;
  const other = mark === 'comma' ? 'point' : 'comma';
  const euros = typeof cell === 'number' ? cell : (eurosIn(text, mark) ?? eurosIn(text, other));
  if (euros === undefined || euros < 0) return undefined;
  const cents = Math.round(euros * 100);
  // A formula may leave a fraction of a cent in a workbook. In text, it is a misreading.
  const exact = typeof cell === 'number' || Math.abs(euros * 100 - cents) < 1e-4;
  return exact && cents <= MOST_CENTS ? cents : undefined;
}

/** The only mark with which `text` can be an amount, if there is just one. */
export function markShownBy(text: string): DecimalMark | undefined {
  const marks = (['comma', 'point'] as const).filter((mark) => eurosIn(text, mark) !== undefined);
  return marks.length === 1 ? marks[0] : undefined;
}
