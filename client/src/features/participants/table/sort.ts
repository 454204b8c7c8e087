import { alphabetically } from '../../../shared/format/text';
import type { Column } from './column';
import type { RowFragment } from './table.generated';

export interface Sort {
  column: Column;
  isDescending: boolean;
}

/** `name` or `-name`. A column that is not shown sorts nothing. */
export function readSort(parameter: string | null, columns: Column[]): Sort | undefined {
  const column = columns.find(({ key }) => key === parameter?.replace(/^-/, ''));
  return column && { column, isDescending: parameter !== column.key };
}

export const writeSort = (sort: Sort | undefined): string =>
  sort ? `${sort.isDescending ? '-' : ''}${sort.column.key}` : '';

/** Empty cells come last either way, and ties keep their order. */
export function sortRows(rows: RowFragment[], sort: Sort | undefined): RowFragment[] {
  if (!sort) return rows;
  const { rank, text } = sort.column;
  const sign = sort.isDescending ? -1 : 1;
  return rows
    .map((row) => ({ row, key: (rank ?? text)(row) ?? '' }))
    .sort(({ key: a }, { key: b }) => {
      if (a === '' || b === '') return Number(a === '') - Number(b === '');
      return (
        sign * (typeof a === 'number' && typeof b === 'number' ? a - b : alphabetically(String(a), String(b)))
      );
    })
    .map(({ row }) => row);
}
