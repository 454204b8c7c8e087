import { Badge } from '@chakra-ui/react';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';

export function SensitiveMark(): ReactNode {
  return (
    <Badge colorPalette="purple">
      <Lock size={12} />
      Sensible
    </Badge>
  );
}
