import { TriangleAlert } from 'lucide-react';
import { useId, useState, type CSSProperties, type KeyboardEvent, type ReactNode } from 'react';
import { CrossFrame } from './cross-frame';
import { keepWithin, moveCursor, type Cursor } from './move-cursor';
import { useCrossWindow } from './use-cross-window';

export interface Cell {
  /** Says in words what the mark shows. */
  label: string;
  mark?: ReactNode;
  onOpen?: () => void;
}

interface Props {
  label: string;
  rows: { id: string; name: string; note?: string; warning?: string }[];
  columns: { id: string; name: string }[];
  cellAt: (rowId: string, columnId: string) => Cell;
}

/** Characters against anything, with only the cells in sight drawn. It is one tab stop, walked by the arrows. */
export function CrossTable({ label, rows, columns, cellAt }: Props): ReactNode {
  const cursorId = useId();
  const [frame, setFrame] = useState<HTMLElement | null>(null);
  const { down, across, head, cell, hasUprightTitles } = useCrossWindow(frame, rows.length, columns.length);
  const [asked, setCursor] = useState<Cursor>({ row: 0, column: 0 });
  const last = { row: rows.length - 1, column: columns.length - 1 };
  const cursor = keepWithin(asked, last);

  const [top, left] = [down, across].map((axis) => axis.getVirtualItems()[0]?.index ?? 0) as [number, number];
  const shownRows = rows.slice(top, top + down.getVirtualItems().length);
  const shownColumns = columns.slice(left, left + across.getVirtualItems().length);
  const [cursorRow, cursorColumn] = [shownRows[cursor.row - top], shownColumns[cursor.column - left]];
  const nameStyle = { width: head.width };
  // A margin on the names would stop them sticking before the end of the row.
  const columnStyle = (x: number): CSSProperties => ({
    width: cell.width,
    marginLeft: x === 0 ? left * cell.width : 0,
  });

  function onKeyDown(event: KeyboardEvent): void {
    const next = event.altKey ? undefined : moveCursor(cursor, event.key, last);
    if (next) {
      event.preventDefault();
      setCursor(next);
      down.scrollToIndex(next.row);
      across.scrollToIndex(next.column);
    } else if (['Enter', ' '].includes(event.key) && cursorRow && cursorColumn) {
      event.preventDefault();
      cellAt(cursorRow.id, cursorColumn.id).onOpen?.();
    }
  }

  return (
    <CrossFrame
      ref={setFrame}
      role="grid"
      tabIndex={0}
      aria-label={label}
      aria-rowcount={rows.length + 1}
      aria-colcount={columns.length + 1}
      aria-activedescendant={cursorRow && cursorColumn && cursorId}
      onKeyDown={onKeyDown}
    >
      <div
        role="rowgroup"
        style={{
          width: head.width + columns.length * cell.width,
          height: head.height + rows.length * cell.height,
        }}
      >
        <div role="row" aria-rowindex={1} className="head" style={{ height: head.height }}>
          <div role="columnheader" aria-colindex={1} style={nameStyle}>
            Personnage
          </div>
          {shownColumns.map(({ id, name }, x) => (
            <div
              key={id}
              role="columnheader"
              aria-colindex={left + x + 2}
              title={name}
              className={hasUprightTitles ? 'upright' : undefined}
              style={columnStyle(x)}
            >
              <span>{name}</span>
            </div>
          ))}
        </div>
        <div style={{ height: top * cell.height }} />
        {shownRows.map((row, y) => (
          <div key={row.id} role="row" aria-rowindex={top + y + 2} style={{ height: cell.height }}>
            <div role="rowheader" aria-colindex={1} data-flagged={row.warning && true} style={nameStyle}>
              <strong title={row.name}>
                {row.warning && <TriangleAlert role="img" aria-label={row.warning} size={14} />}
                {row.name}
              </strong>
              {row.note && <small>{row.note}</small>}
            </div>
            {shownColumns.map((column, x) => {
              const { label, mark, onOpen } = cellAt(row.id, column.id);
              const isCursor = row === cursorRow && column === cursorColumn;
              return (
                // eslint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/interactive-supports-focus -- The frame holds the focus and hears the keys.
                <div
                  key={column.id}
                  id={isCursor ? cursorId : undefined}
                  role="gridcell"
                  aria-colindex={left + x + 2}
                  aria-label={label}
                  title={`${row.name} · ${column.name}\u00a0: ${label}`}
                  data-active={isCursor || undefined}
                  data-opens={onOpen && true}
                  style={columnStyle(x)}
                  onClick={() => {
                    setCursor({ row: top + y, column: left + x });
                    onOpen?.();
                  }}
                >
                  {mark}
                </div>
              );
            })}
          </div>
        ))}
      </div>
    </CrossFrame>
  );
}
