import { Button } from '@chakra-ui/react';
import type { ReactNode } from 'react';

interface Props {
  isChosen: boolean;
  onClick: () => void;
  children: string;
}

export function FilterChip({ isChosen, ...button }: Props): ReactNode {
  return (
    <Button
      aria-pressed={isChosen}
      variant={isChosen ? 'solid' : 'outline'}
      colorPalette={isChosen ? 'accent' : 'gray'}
      px="3.5"
      rounded="full"
      {...button}
    />
  );
}
