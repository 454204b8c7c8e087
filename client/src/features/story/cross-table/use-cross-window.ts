import { useVirtualizer, type Virtualizer } from '@tanstack/react-virtual';
import { useEffect, useState } from 'react';

const ROW_HEIGHT = 48;
const NARROWEST_COLUMN = 44;
/** Below this, a column's title is written upwards. */
const LEVEL_TITLE_WIDTH = 96;

type Axis = Virtualizer<HTMLElement, Element>;

interface CrossWindow {
  down: Axis;
  across: Axis;
  /** Of the row of titles, and of the column of names. */
  head: { height: number; width: number };
  cell: { height: number; width: number };
  hasUprightTitles: boolean;
}

function useWidth(frame: HTMLElement | null): number {
  const [width, setWidth] = useState(0);
  useEffect(() => {
    if (!frame) return;
    const observer = new ResizeObserver(() => setWidth(frame.clientWidth));
    observer.observe(frame);
    return () => observer.disconnect();
  }, [frame]);
  return width;
}

/** The sizes that suit the frame's width, in pixels, and which rows and columns are in sight. */
export function useCrossWindow(frame: HTMLElement | null, rows: number, columns: number): CrossWindow {
  const frameWidth = useWidth(frame);
  const namesWidth = frameWidth < 560 ? 156 : 240;
  const width = Math.max(NARROWEST_COLUMN, (frameWidth - namesWidth) / columns);
  const hasUprightTitles = width < LEVEL_TITLE_WIDTH;
  const titlesHeight = hasUprightTitles ? 124 : 68;
  const common = { getScrollElement: () => frame, overscan: 3 };

  // eslint-disable-next-line react-hooks/incompatible-library -- Nothing that it returns is memoised.
  const down = useVirtualizer({
    ...common,
    count: rows,
    estimateSize: () => ROW_HEIGHT,
    paddingStart: titlesHeight,
    scrollPaddingStart: titlesHeight,
  });
  const across = useVirtualizer({
    ...common,
    horizontal: true,
    count: columns,
    estimateSize: () => width,
    paddingStart: namesWidth,
    scrollPaddingStart: namesWidth,
  });
  useEffect(() => across.measure(), [across, width]);

  return {
    down,
    across,
    head: { height: titlesHeight, width: namesWidth },
    cell: { height: ROW_HEIGHT, width },
    hasUprightTitles,
  };
}
