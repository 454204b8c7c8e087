import { fold } from '../../../kernel/french.js';

export type DateOrder = 'day-first' | 'month-first';

const TIME = String.raw`(?:[T\s,à-]+\d{1,2} ?[:h].*)?$`;
const YEAR_FIRST = new RegExp(String.raw`^(\d{4})[-/. ]?(\d\d?)[-/. ]?(\d\d?)${TIME}`);
const YEAR_LAST = new RegExp(String.raw`^(\d\d?)[-/.\s]+(\d\d?)[-/.\s]+(\d{4}|\d\d)${TIME}`);
const MONTHS = 'jan fe[vb] mar a[vp]r ma[iy] juin|jun juil|jul aou|aug sep oct nov dec'
  .split(' ')
  .map((start) => new RegExp(`^(${start})`));
const LONGEST_DATE = 60;

type Parts = [year: string, month: string, day: string];

function withMonthName(text: string): Parts | undefined {
  const words = fold(text).replace(/(?<=\d)(er|st|nd|rd|th)\b/, '');
  const match = /^(?:[a-z]+ )?(?:(\d\d?) ?([a-z]+) ?|([a-z]+) (\d\d?) )(\d{4}|\d\d)(?: |$)/.exec(words);
  if (!match) return undefined;
  const month = MONTHS.findIndex((pattern) => pattern.test(match[2] ?? match[3] ?? '')) + 1;
  return [match[5] ?? '', String(month), match[1] ?? match[4] ?? ''];
}

function partsOf(text: string, order: DateOrder): Parts | undefined {
  const [, first = '', second = '', last] = YEAR_LAST.exec(text) ?? [];
  if (last) return order === 'day-first' ? [last, second, first] : [last, first, second];
  // Fewer than eight bare digits could be cut anywhere.
  const [, year, month = '', day = ''] = (!/^\d{0,7}$/.test(text) && YEAR_FIRST.exec(text)) || [];
  return year ? [year, month, day] : withMonthName(text);
}

/** The ISO day, if it exists. A two-digit year is the latest that is not after `today`. */
export function readDate(text: string, order: DateOrder, today: string): string | undefined {
  const parts = text.length <= LONGEST_DATE && partsOf(text, order);
  if (!parts) return undefined;
  const [year, month, day] = parts;
  const inYear = (full: string): string => `${full}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  const iso = inYear(year.length === 4 ? year : `${inYear(`20${year}`) > today ? 19 : 20}${year}`);
  const date = new Date(iso);
  return !Number.isNaN(date.getTime()) && date.toISOString().startsWith(iso) ? iso : undefined;
}

/** The only order in which `text` can be a date, if there is just one. */
export function orderShownBy(text: string): DateOrder | undefined {
  const [, first, second] = ((text.length <= LONGEST_DATE && YEAR_LAST.exec(text)) || []).map(Number);
  if (!first || !second || Math.max(first, second) > 31 || first > 12 === second > 12) return undefined;
  return first > 12 ? 'day-first' : 'month-first';
}
