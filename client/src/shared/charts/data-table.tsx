import { chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatNumber } from '../format/numbers';

export interface TableData {
  title: string;
  columns: string[];
  rows: [label: string, ...figures: number[]][];
}

const Table = chakra('table', {
  base: {
    w: 'full',
    textStyle: { base: 'xs', sm: 'sm' },
    fontVariantNumeric: 'tabular-nums',
    '& :is(th, td)': { py: '2', ps: '2', borderBottomWidth: '1px', textAlign: 'end' },
    '& tr > :first-of-type:is(th)': { ps: '0', textAlign: 'start' },
    '& thead th': { fontWeight: 'semibold', color: 'fg.muted' },
    '& tbody th': { fontWeight: 'normal' },
  },
});

export function DataTable({
  title,
  columns,
  rows,
  format = formatNumber,
}: TableData & { format?: (figure: number) => string }): ReactNode {
  return (
    <Table aria-label={title}>
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([label, ...figures]) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {figures.map((figure, column) => (
              <td key={column}>{format(figure)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
