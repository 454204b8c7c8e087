import type { ReactNode } from 'react';

export function PermissionMatrix(): ReactNode {
  return null;
}
