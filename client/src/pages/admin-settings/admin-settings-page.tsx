import type { ReactNode } from 'react';

export default function AdminSettingsPage(): ReactNode {
  return null;
}
