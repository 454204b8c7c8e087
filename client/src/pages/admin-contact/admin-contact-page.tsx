import type { ReactNode } from 'react';

export default function AdminContactPage(): ReactNode {
  return null;
}
