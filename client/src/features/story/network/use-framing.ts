import { getViewportForBounds, useReactFlow, useViewportStore } from '@xyflow/react';
import { useCallback, useEffect, useMemo } from 'react';
import { boundsOf, layOut, stretch, type Point } from './lay-out';
import type { Web } from './web';

export const MIN_ZOOM = 0.05;

/** Further back than this, names would cover each other. */
export const FAR_ZOOM = 0.4;
const READING_ZOOM = 0.6;

/** Names stick out of the dots, and the buttons take the foot of the frame. */
const PADDING = { x: '48px', top: '28px', bottom: '100px' } as const;

/** Places the characters, and brings them all into view when the picture or its frame changes, or on `fit`. */
export function useFraming(web: Web, chosenId: string): { places: Map<string, Point>; fit: () => void } {
  const { getZoom, setViewport, viewportInitialized } = useReactFlow();
  const frameWidth = useViewportStore(({ width }) => width);
  const frameHeight = useViewportStore(({ height }) => height);
  const ratio = frameHeight > 0 ? frameWidth / frameHeight : 1;
  const layout = useMemo(() => layOut(web), [web]);
  const places = useMemo(() => stretch(layout, ratio), [layout, ratio]);
  const { x, y, width, height } = boundsOf(places);

  const fit = useCallback(() => {
    if (!viewportInitialized) return;
    const bounds = { x, y, width, height };
    void setViewport(getViewportForBounds(bounds, frameWidth, frameHeight, MIN_ZOOM, 1, PADDING));
  }, [viewportInitialized, setViewport, x, y, width, height, frameWidth, frameHeight]);
  useEffect(fit, [fit]);

  // In a cast too large to be read whole, the view goes to the chosen character.
  const { x: chosenX, y: chosenY } = places.get(chosenId) ?? {};
  const isLarge = Math.min(frameWidth / width, frameHeight / height) < FAR_ZOOM;
  useEffect(() => {
    if (!viewportInitialized || !isLarge || chosenX === undefined || chosenY === undefined) return;
    const zoom = Math.max(getZoom(), READING_ZOOM);
    void setViewport({ x: frameWidth / 2 - chosenX * zoom, y: frameHeight / 2 - chosenY * zoom, zoom });
  }, [viewportInitialized, isLarge, chosenX, chosenY, frameWidth, frameHeight, getZoom, setViewport]);

  return { places, fit };
}
