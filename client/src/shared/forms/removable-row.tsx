import { Flex, IconButton } from '@chakra-ui/react';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  removeLabel: string;
  onRemove: () => void;
  children: ReactNode;
}

/** One field of a list that the user can shorten. */
export function RemovableRow({ removeLabel, onRemove, children }: Props): ReactNode {
  return (
    <Flex gap="1" align="start">
      {children}
      <IconButton
        aria-label={removeLabel}
        title={removeLabel}
        variant="ghost"
        colorPalette="gray"
        mt="6"
        onClick={onRemove}
      >
        <X />
      </IconButton>
    </Flex>
  );
}
