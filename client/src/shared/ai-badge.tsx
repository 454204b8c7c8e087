import { Badge } from '@chakra-ui/react';
import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';

/** Marks what a language model first wrote. */
export function AiBadge({ children = 'IA' }: { children?: string }): ReactNode {
  return (
    <Badge colorPalette="purple" title="Premier jet écrit par une IA">
      <Sparkles size={12} />
      {children}
    </Badge>
  );
}
