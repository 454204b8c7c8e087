import type { ReactNode } from 'react';

export function Administrators(): ReactNode {
  return null;
}
