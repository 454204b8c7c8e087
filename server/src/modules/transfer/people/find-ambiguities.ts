import { formatPrice } from '../../../kernel/money.js';
import type { Field } from '../columns/mapping.js';
import { warningAt } from '../text.js';
import { readAmount } from '../values/amount.js';
import { readDate } from '../values/date.js';
import type { MappedRow } from './mapped-row.js';
import type { Ambiguity, Choices } from './reading.js';
import type { Settled } from './settle-choices.js';

const LONG_DAY = new Intl.DateTimeFormat('fr-FR', { dateStyle: 'long', timeZone: 'UTC' });

function inWords(day: string | undefined): string | undefined {
  return day && `le ${LONG_DAY.format(new Date(day)).replace(/^1 /, '1er ')}`;
}

function inEuros(cents: number | undefined): string | undefined {
  return cents === undefined ? undefined : formatPrice(cents);
}

/** The cells of `row` that the other choice would read differently. */
export function findAmbiguities(row: MappedRow, { choices, unsure }: Settled, today: string): Ambiguity[] {
  const opposite: Choices = {
    dateOrder: choices.dateOrder === 'day-first' ? 'month-first' : 'day-first',
    decimalMark: choices.decimalMark === 'comma' ? 'point' : 'comma',
  };
  const compare = (
    choice: keyof Choices,
    field: Field,
    read: (by: Choices) => string | undefined,
  ): Ambiguity[] => {
    if (!unsure.has(choice)) return [];
    const [taken, other] = [read(choices), read(opposite)];
    if (other === undefined || other === taken) return [];
    const { line } = row.source;
    const cause = taken
      ? `la valeur retenue est ${taken}, mais ce peut être ${other}`
      : `la valeur est écartée, mais ce peut être ${other}`;
    return [{ choice, line, message: warningAt(line, row.cell(field), cause).message }];
  };
  return [
    ...compare('dateOrder', 'birthDate', (by) =>
      inWords(readDate(row.text('birthDate'), by.dateOrder, today)),
    ),
    ...(['price', 'paid'] as const).flatMap((field) =>
      compare('decimalMark', field, (by) => inEuros(readAmount(row.cell(field), by.decimalMark))),
    ),
  ];
}
