import type { ReactNode } from 'react';

/** React moves this element to the document's head. */
export function PageTitle({ children }: { children: string }): ReactNode {
  return <title>{`${children} · Coulisses`}</title>;
}
