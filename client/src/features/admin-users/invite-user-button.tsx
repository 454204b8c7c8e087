import type { ReactNode } from 'react';

export function InviteUserButton(): ReactNode {
  return null;
}
