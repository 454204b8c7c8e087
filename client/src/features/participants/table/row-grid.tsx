import { Box } from '@chakra-ui/react';
import { useVirtualizer } from '@tanstack/react-virtual';
import { useRef, useState, type ReactNode } from 'react';
import { NAME } from './column';
import { ColumnHead } from './column-head';
import { GridRow } from './grid-row';
import { Grid, ROW_HEIGHT_REM } from './grid-style';
import type { Sheet } from './row-parts';
import type { View } from './use-view';

export interface RowsProps {
  sheet: Sheet;
  view: View;
  selection: ReadonlySet<string>;
}

const SELECTOR_REM = 2;

/** Draws only the rows in sight. The names and the headings stay in place while the rest scrolls. */
export function RowGrid({ sheet, view, selection }: RowsProps): ReactNode {
  const { rows } = view;
  const frame = useRef<HTMLDivElement>(null);
  const [rowHeight] = useState(
    () => ROW_HEIGHT_REM * parseFloat(getComputedStyle(document.documentElement).fontSize),
  );
  // eslint-disable-next-line react-hooks/incompatible-library -- Nothing that it returns is memoised.
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => frame.current,
    estimateSize: () => rowHeight,
    overscan: 8,
  });
  const items = virtualizer.getVirtualItems();
  const nameWidth = NAME.width + (sheet.select ? SELECTOR_REM : 0);
  const width = sheet.columns.reduce((sum, column) => sum + column.width, nameWidth);

  return (
    <Box
      ref={frame}
      role="region"
      aria-label="Tableau des participants"
      tabIndex={0}
      isolation="isolate"
      maxH="max(20rem, 100dvh - 12rem)"
      overflow="auto"
      overflowAnchor="none"
      scrollPaddingTop={`${ROW_HEIGHT_REM}rem`}
      scrollPaddingLeft={`${nameWidth}rem`}
      bg="bg.panel"
      borderWidth="1px"
      rounded="l3"
      focusVisibleRing="outside"
    >
      <Grid aria-label="Participants" aria-rowcount={rows.length + 1} style={{ width: `${width}rem` }}>
        <thead>
          <tr aria-rowindex={1}>
            <ColumnHead column={NAME} width={nameWidth} view={view} />
            {sheet.columns.map((column) => (
              <ColumnHead key={column.key} column={column} width={column.width} view={view} />
            ))}
          </tr>
        </thead>
        <tbody>
          <tr aria-hidden style={{ height: items[0]?.start }} />
          {items.map(({ index }) => {
            const row = rows[index];
            return (
              row && (
                <GridRow
                  key={row.id}
                  sheet={sheet}
                  row={row}
                  index={index}
                  isSelected={selection.has(row.id)}
                />
              )
            );
          })}
          <tr aria-hidden style={{ height: virtualizer.getTotalSize() - (items.at(-1)?.end ?? 0) }} />
        </tbody>
      </Grid>
    </Box>
  );
}
