import { tz } from '@date-fns/tz';
import { format } from 'date-fns/format';
import { fr } from 'date-fns/locale/fr';

const NBSP = '\u00a0';

/** Binds double punctuation and quotation marks to their word. For our own sentences only. */
export function typeset(sentence: string): string {
  return sentence.replace(/ (?=[:;?!»])|(?<=«) /g, NBSP);
}

export function quoted(text: string): string {
  return `«${NBSP}${text}${NBSP}»`;
}

export function formatNumber(value: number): string {
  return value.toLocaleString('fr-FR');
}

/** French keeps the singular for 0 and 1. */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${formatNumber(count)}${NBSP}${count < 2 ? singular : plural}`;
}

/** Before a masculine noun. */
export function ordinal(rank: number): string {
  return rank === 1 ? '1er' : `${rank}e`;
}

export function formatInstant(instant: Date, timeZone: string): string {
  return format(instant, `EEEE d MMMM yyyy 'à' H'${NBSP}h${NBSP}'mm`, {
    locale: fr,
    in: tz(timeZone),
  }).replace(/ 1 /, ' 1er ');
}

/** Lower-case words with no accent or punctuation, for comparing. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replaceAll('œ', 'oe')
    .replaceAll('æ', 'ae')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

/** `YYYY-MM-DD` as `DD/MM/YYYY`. */
export function formatDay(day: string): string {
  return day.split('-').reverse().join('/');
}

/** « de Maud », « d’Inès », « d’Yves », « de Yann ». */
export function ofName(name: string): string {
  return /^h?([aeiou]|y[^aeiou])/.test(fold(name)) ? `d’${name}` : `de ${name}`;
}

const conjunction = new Intl.ListFormat('fr');

/** « a, b et c ». */
export function listOf(items: readonly string[]): string {
  return conjunction.format(items);
}

/** For a sort: « Élise » before « Zoé », and « Garde 2 » before « Garde 10 ». */
export const { compare: alphabetically } = new Intl.Collator('fr', { numeric: true });
