import { HStack } from '@chakra-ui/react';
import { Star } from 'lucide-react';
import type { ReactNode } from 'react';

export const SCORES = [1, 2, 3, 4, 5];

export function Stars({ score, label = 'Ma note' }: { score: number; label?: string }): ReactNode {
  return (
    <HStack role="img" aria-label={`${label}\u00a0: ${score} sur 5`} gap="0.5" color="accent.fg">
      {SCORES.map((step) => (
        <Star key={step} size={18} fill={step <= score ? 'currentColor' : 'none'} />
      ))}
    </HStack>
  );
}
