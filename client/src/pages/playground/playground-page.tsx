import type { ReactNode } from 'react';

export default function PlaygroundPage(): ReactNode {
  return null;
}
