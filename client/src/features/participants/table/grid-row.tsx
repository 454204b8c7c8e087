import { memo, type ReactNode } from 'react';
import type { Column } from './column';
import { RequirementBox, RowName, RowSelector, RowStatus, type RowProps } from './row-parts';

export const GridRow = memo(function GridRow({ index, ...props }: RowProps & { index: number }): ReactNode {
  return (
    <tr aria-rowindex={index + 2} data-selected={props.isSelected || undefined}>
      <th scope="row">
        <div className="lead">
          <RowSelector {...props} />
          <RowName {...props} />
        </div>
      </th>
      {props.sheet.columns.map((column) => (
        <td key={column.key}>
          <Cell {...props} column={column} />
        </td>
      ))}
    </tr>
  );
});

function Cell({ sheet, row, column }: RowProps & { column: Column }): ReactNode {
  if (column.key === 'status') return <RowStatus row={row} />;
  const text = column.text(row);
  const content = text && (
    <span className="text" title={text}>
      {text}
    </span>
  );
  if (!column.requirementId) return content;
  return (
    <RequirementBox sheet={sheet} row={row} columnId={column.requirementId} label={column.label}>
      {content}
    </RequirementBox>
  );
}
