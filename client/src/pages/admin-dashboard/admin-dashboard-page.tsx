import type { ReactNode } from 'react';

export default function AdminDashboardPage(): ReactNode {
  return null;
}
