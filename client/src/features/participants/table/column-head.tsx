import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Column } from './column';
import type { View } from './use-view';

interface Props {
  column: Column;
  width: number;
  view: View;
}

/** Pressing it sorts one way, then the other, then no more. */
export function ColumnHead({ column, width, view: { sort, setSort } }: Props): ReactNode {
  const own = sort?.column === column ? sort : undefined;
  const Arrow = own?.isDescending ? ArrowDown : ArrowUp;
  return (
    <th
      scope="col"
      aria-sort={own && (own.isDescending ? 'descending' : 'ascending')}
      style={{ width: `${width}rem` }}
    >
      <button
        type="button"
        title={column.label}
        onClick={() => setSort(own?.isDescending ? undefined : { column, isDescending: own !== undefined })}
      >
        <span className="text">{column.label}</span>
        {own && <Arrow size={16} />}
      </button>
    </th>
  );
}
