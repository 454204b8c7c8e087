import { useVirtualizer } from '@tanstack/react-virtual';
import { useState, type ReactNode } from 'react';
import { GridRow } from './grid-row';
import { ROW_HEIGHT_REM } from './grid-style';
import type { RowsProps } from './row-parts';

const remInPixels = (): number => parseFloat(getComputedStyle(document.documentElement).fontSize);

/** Draws only the rows that are in sight in the `frame`. Nothing else renders during a scroll. */
export function GridBody({
  sheet,
  view: { rows },
  selection,
  frame,
}: RowsProps & { frame: HTMLElement | null }): ReactNode {
  const [rem] = useState(remInPixels);
  // eslint-disable-next-line react-hooks/incompatible-library -- Nothing that it returns is memoised.
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => frame,
    estimateSize: () => ROW_HEIGHT_REM * rem,
    overscan: 8,
  });
  const items = virtualizer.getVirtualItems();
  return (
    <tbody>
      <tr aria-hidden style={{ height: items[0]?.start }} />
      {items.map(({ index }) => {
        const row = rows[index];
        return (
          row && (
            <GridRow key={row.id} sheet={sheet} row={row} index={index} isSelected={selection.has(row.id)} />
          )
        );
      })}
      <tr aria-hidden style={{ height: virtualizer.getTotalSize() - (items.at(-1)?.end ?? 0) }} />
    </tbody>
  );
}
