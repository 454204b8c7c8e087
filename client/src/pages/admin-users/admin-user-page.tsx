import type { ReactNode } from 'react';

export default function AdminUserPage(): ReactNode {
  return null;
}
