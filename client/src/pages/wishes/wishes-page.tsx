import type { ReactNode } from 'react';

export default function WishesPage(): ReactNode {
  return null;
}
