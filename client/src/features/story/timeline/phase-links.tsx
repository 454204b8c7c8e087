import { Button, Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatClock, nameDay } from '../../../shared/format/phase-time';
import type { PhaseFragment } from './timeline.generated';

function reveal(id: string): void {
  const card = document.getElementById(id);
  card?.focus({ preventScroll: true });
  card?.scrollIntoView({ block: 'center' });
}

/** Buttons that lead down the page to these phases. */
export function PhaseLinks({ phases }: { phases: PhaseFragment[] }): ReactNode {
  return (
    <Flex columnGap="4" wrap="wrap" minW="0">
      {phases.map(({ id, title, day, startTime }) => (
        <Button
          key={id}
          variant="plain"
          color="inherit"
          px="0"
          h="auto"
          minH="11"
          whiteSpace="normal"
          textAlign="start"
          textDecoration="underline"
          onClick={() => reveal(id)}
        >
          {title} ({day !== 1 && `${nameDay(day).toLowerCase()}, `}
          {formatClock(startTime)})
        </Button>
      ))}
    </Flex>
  );
}
