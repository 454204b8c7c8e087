import type { ReactNode } from 'react';

export default function AdminUsersPage(): ReactNode {
  return null;
}
