import type { ReactNode } from 'react';
import { useSiteName } from '../session/use-viewer';

/** React moves this element to the document's head. */
export function PageTitle({ children }: { children: string }): ReactNode {
  return <title>{`${children} · ${useSiteName()}`}</title>;
}
