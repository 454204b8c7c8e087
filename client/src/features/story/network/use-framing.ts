import { getViewportForBounds, useReactFlow, useViewportStore } from '@xyflow/react';
import { useCallback, useEffect } from 'react';
import type { Point } from './lay-out';

export const MIN_ZOOM = 0.05;
const CLOSEST_FIT = 1.3;

/** In pixels: names stick out of the dots, and the buttons take the foot of the frame. */
const PADDING = { x: '48px', top: '28px', bottom: '104px' } as const;

/** Brings the whole picture into view whenever it or its frame changes. Returns the way to do so again. */
export function useFraming(places: Map<string, Point>): () => void {
  const { setViewport, viewportInitialized } = useReactFlow();
  const frameWidth = useViewportStore(({ width }) => width);
  const frameHeight = useViewportStore(({ height }) => height);
  const [xs, ys] = [[...places.values()].map(({ x }) => x), [...places.values()].map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - x + 1, Math.max(...ys) - y + 1];

  const fit = useCallback(() => {
    if (!viewportInitialized) return;
    const bounds = { x, y, width, height };
    void setViewport(getViewportForBounds(bounds, frameWidth, frameHeight, MIN_ZOOM, CLOSEST_FIT, PADDING));
  }, [viewportInitialized, setViewport, x, y, width, height, frameWidth, frameHeight]);
  useEffect(fit, [fit]);
  return fit;
}
