import { textOf } from '../text.js';
import { markShownBy } from '../values/amount.js';
import { orderShownBy } from '../values/date.js';
import type { MappedRow } from './mapped-row.js';
import type { Choices } from './reading.js';

export interface Settled {
  choices: Choices;
  /** The choices that nobody made, and on which the file is silent or contradicts itself. */
  unsure: Set<keyof Choices>;
}

/** The majority of the first group of clues that has one. */
function vote<Value>(
  usual: Value,
  other: Value,
  groups: (Value | undefined)[][],
): { value: Value; sure: boolean } {
  const count = (clues: (Value | undefined)[], value: Value): number =>
    clues.filter((clue) => clue === value).length;
  const lead = groups.map((clues) => count(clues, other) - count(clues, usual)).find(Boolean) ?? 0;
  const all = groups.flat();
  return { value: lead > 0 ? other : usual, sure: all.includes(usual) !== all.includes(other) };
}

/** Decides once for the whole file. Any date is a clue: a form's timestamps follow the same locale. */
export function settleChoices(rows: MappedRow[], given: Partial<Choices>): Settled {
  const order = vote('day-first', 'month-first', [
    rows.map((row) => orderShownBy(row.text('birthDate'))),
    rows.flatMap(({ source }) => source.cells.flatMap((cell) => orderShownBy(String(cell).trim()) ?? [])),
  ]);
  const amounts = rows.flatMap((row) => [row.cell('price'), row.cell('paid')]);
  const mark = vote('comma', 'point', [
    amounts.map((cell) => (typeof cell === 'string' ? markShownBy(textOf(cell)) : undefined)),
  ]);

  const unsure = new Set<keyof Choices>();
  if (!given.dateOrder && !order.sure) unsure.add('dateOrder');
  if (!given.decimalMark && !mark.sure) unsure.add('decimalMark');
  return {
    choices: { dateOrder: given.dateOrder ?? order.value, decimalMark: given.decimalMark ?? mark.value },
    unsure,
  };
}
