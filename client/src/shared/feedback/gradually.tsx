import { startTransition, useEffect, useState, type ReactNode } from 'react';
import { isPreviewShown } from '../splash';
import { LoadingState } from './loading-state';

/**
 * Behind the server's preview, renders its children in short slices, so that the preview still answers a finger.
 * React renders in one go whatever follows from a store, such as the session or Apollo's cache.
 */
export function Gradually({ children }: { children: ReactNode }): ReactNode {
  const [isDue, setIsDue] = useState(() => !isPreviewShown());
  useEffect(() => {
    if (!isDue) startTransition(() => setIsDue(true));
  }, [isDue]);
  return isDue ? children : <LoadingState />;
}
