import { setImmediate } from 'node:timers/promises';
import type { SelectQueryBuilder } from 'typeorm';
import { Refusal } from '../../kernel/errors.js';
import { formatNumber } from '../../kernel/french.js';
import { LIMITS } from '../../kernel/limits.js';
import { PARIS } from '../../kernel/paris-day.js';
import type { SheetCell } from '../../kernel/ports.js';

const ROWS_PER_BATCH = 1_000;

/** Every row of a list, turned into cells by batches, between which other requests get through. */
export async function cellsOfAll<Row extends { id: string }>(
  query: SelectQueryBuilder<Row>,
  cellsOf: (batch: Row[]) => Promise<SheetCell[][]>,
): Promise<SheetCell[][]> {
  if ((await query.getCount()) > LIMITS.exportRows) {
    throw new Refusal(
      'LIMIT_REACHED',
      `Un export est limité à ${formatNumber(LIMITS.exportRows)} lignes : ajoutez un filtre.`,
    );
  }
  const rows = await query.addOrderBy(`${query.alias}.id`).getMany();
  const cells: SheetCell[][] = [];
  for (let start = 0; start < rows.length; start += ROWS_PER_BATCH) {
    cells.push(...(await cellsOf(rows.slice(start, start + ROWS_PER_BATCH))));
    await setImmediate();
  }
  return cells;
}

const parisClock = new Intl.DateTimeFormat('sv-SE', {
  timeZone: PARIS,
  dateStyle: 'short',
  timeStyle: 'medium',
});

/** `YYYY-MM-DD hh:mm:ss` in Paris, which Swedish happens to write. */
export function momentCell(instant: Date): string {
  return parisClock.format(instant);
}

export function dayCell(instant: Date | null): SheetCell {
  return instant && { day: momentCell(instant).slice(0, 10) };
}
