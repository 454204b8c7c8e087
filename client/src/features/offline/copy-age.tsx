import { useEffect, useReducer, type ReactNode } from 'react';
import { formatRelative } from '../../shared/format/dates';

/** `il y a 3 minutes`, which keeps up with the clock. */
export function CopyAge({ savedAt }: { savedAt: string }): ReactNode {
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  useEffect(() => {
    const timer = setInterval(tick, 30_000);
    return () => clearInterval(timer);
  }, []);
  return <time dateTime={savedAt}>{formatRelative(savedAt)}</time>;
}
