import type { ReactNode } from 'react';

export default function AdminReportsPage(): ReactNode {
  return null;
}
