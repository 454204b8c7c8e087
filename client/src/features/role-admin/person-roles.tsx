import type { ReactNode } from 'react';

export function PersonRoles(_: { userId: string }): ReactNode {
  return null;
}
