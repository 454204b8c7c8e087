import { Badge } from '@chakra-ui/react';
import type { ReactNode } from 'react';

export interface StatusLook {
  label: string;
  color: 'blue' | 'green' | 'yellow' | 'red' | 'purple' | 'gray';
}

export function StatusBadge({ label, color }: StatusLook): ReactNode {
  return <Badge colorPalette={color}>{label}</Badge>;
}
