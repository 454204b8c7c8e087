import type { ReactNode } from 'react';

export function PersonHistory(_: { userId: string }): ReactNode {
  return null;
}
