import { Box } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { NAME } from './column';
import { ColumnHead } from './column-head';
import { GridBody } from './grid-body';
import { Grid, ROW_HEIGHT_REM } from './grid-style';
import type { RowsProps } from './row-parts';

const SELECTOR_REM = 2;

/** The names and the headings stay in place while the rest scrolls. */
export function RowGrid({ sheet, view, selection }: RowsProps): ReactNode {
  const { rows } = view;
  const [frame, setFrame] = useState<HTMLElement | null>(null);
  const nameWidth = NAME.width + (sheet.select ? SELECTOR_REM : 0);
  const width = sheet.columns.reduce((sum, column) => sum + column.width, nameWidth);

  return (
    <Box
      ref={setFrame}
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
        <GridBody sheet={sheet} view={view} selection={selection} frame={frame} />
      </Grid>
    </Box>
  );
}
