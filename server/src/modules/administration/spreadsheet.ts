import type { SelectQueryBuilder } from 'typeorm';
import { inBatches } from '../../kernel/batches.js';
import { Refusal } from '../../kernel/errors.js';
import { formatNumber } from '../../kernel/french.js';
import { LIMITS } from '../../kernel/limits.js';
import { PARIS } from '../../kernel/paris-day.js';
import type { SheetCell } from '../../kernel/ports.js';

/** Every row of a list. Only the ids are read in one go. */
export async function cellsOfAll<Row extends { id: string }>(
  query: SelectQueryBuilder<Row>,
  cellsOf: (batch: Row[]) => Promise<SheetCell[][]>,
): Promise<SheetCell[][]> {
  const id = `${query.alias}.id`;
  query.addOrderBy(id);
  const found = await query
    .clone()
    .select(id, 'id')
    .limit(LIMITS.exportRows + 1)
    .getRawMany<{ id: string }>();
  if (found.length > LIMITS.exportRows) {
    throw new Refusal(
      'LIMIT_REACHED',
      `Un export est limité à ${formatNumber(LIMITS.exportRows)} lignes : ajoutez un filtre.`,
    );
  }
  const cells: SheetCell[][] = [];
  for await (const ids of inBatches(found.map((row) => row.id))) {
    cells.push(...(await cellsOf(await query.clone().where(`${id} = ANY(:ids)`, { ids }).getMany())));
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
