import type { ReactNode } from 'react';

export function UserDirectory(): ReactNode {
  return null;
}
