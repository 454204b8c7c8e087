import type { Grid, GridRow } from '../../../kernel/ports.js';
import { recognise } from './header-names.js';
import type { Mapping } from './mapping.js';

const SEARCHED_ROWS = 30;
const SEARCHED_COLUMNS = 1000;

function mappingFrom({ line, cells }: GridRow): Mapping {
  const columns: Mapping['columns'] = {};
  const claims = cells.slice(0, SEARCHED_COLUMNS).flatMap((cell, index) => {
    const match = recognise(cell);
    return match ? [{ ...match, index }] : [];
  });
  for (const { field, index } of claims.sort((a, b) => a.rank - b.rank)) columns[field] ??= index;

  const { lastName, ...others } = columns;
  // With no first name beside it, « Nom » holds the whole name.
  const whole = lastName !== undefined && columns.firstName === undefined;
  return { headerLine: line, columns: whole ? { fullName: lastName, ...others } : columns };
}

/** The header is the early row that names the most fields. It never fails, so a screen can show it to mend. */
export function guessMapping(grid: Grid): Mapping {
  const size = ({ columns }: Mapping): number => Object.keys(columns).length;
  return grid.rows
    .slice(0, SEARCHED_ROWS)
    .map(mappingFrom)
    .reduce((best, next) => (size(next) > size(best) ? next : best), {
      headerLine: grid.rows[0]?.line ?? 1,
      columns: {},
    });
}
