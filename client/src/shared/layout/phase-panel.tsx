import { Badge, Flex, Heading, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatClock, formatEnd } from '../format/phase-time';
import { Panel } from './panel';

interface Props {
  phase: { title: string; startTime: string; durationMinutes: number; endsAt: string | null };
  timeZone: string;
  titleAs: 'h3' | 'h4';
  isNow: boolean;
  /** A word on when it comes. */
  badge: string | undefined;
  children: ReactNode;
}

/** A phase as it is read during the game. */
export function PhasePanel({ phase, timeZone, titleAs, isNow, badge, children }: Props): ReactNode {
  return (
    <Panel
      as="li"
      aria-current={isNow ? 'time' : undefined}
      gap="2"
      outline={isNow ? '2px solid {colors.accent.solid}' : 'none'}
      breakInside="avoid"
    >
      <Flex columnGap="2" align="baseline" wrap="wrap">
        <Text fontWeight="bold" textStyle="lg">
          {formatClock(phase.startTime)}
        </Text>
        <Text me="auto" textStyle="sm" color="fg.muted">
          jusqu’à {formatEnd(phase, timeZone)}
        </Text>
        {badge && (
          <Badge variant={isNow ? 'solid' : 'subtle'} _print={{ display: 'none' }}>
            {badge}
          </Badge>
        )}
      </Flex>
      <Heading as={titleAs} size="md">
        {phase.title}
      </Heading>
      {children}
    </Panel>
  );
}
