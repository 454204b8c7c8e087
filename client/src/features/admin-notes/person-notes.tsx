import type { ReactNode } from 'react';

export function PersonNotes(_: { userId: string }): ReactNode {
  return null;
}
