import { Circle, Icon, Text } from '@chakra-ui/react';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { LinkRow } from './link-row';

/** Something that waits to be done, and the way there. `mark` is an icon or a rank. */
export function TaskLink({
  to,
  mark,
  children,
}: {
  to: string;
  mark: ReactNode;
  children: string;
}): ReactNode {
  return (
    <LinkRow to={to}>
      <Circle aria-hidden size="10" bg="accent.solid" color="accent.contrast" fontWeight="semibold">
        {mark}
      </Circle>
      <Text flex="1" minW="0" textStyle="sm" fontWeight="medium">
        {children}
      </Text>
      <Icon as={ChevronRight} color="fg.muted" flexShrink="0" />
    </LinkRow>
  );
}
