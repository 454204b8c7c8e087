import type { ReactNode } from 'react';

export default function AdminEventsPage(): ReactNode {
  return null;
}
