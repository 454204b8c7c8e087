import type { ReactNode } from 'react';

export default function CastingPage(): ReactNode {
  return null;
}
