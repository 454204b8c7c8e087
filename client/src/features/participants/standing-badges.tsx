import { Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { StatusBadge } from '../../shared/layout/status-badge';
import { describeRegistration } from '../../shared/registration-status';
import { marksOf } from './marks';
import type { ParticipantFragment } from './participant-row.generated';

export function StandingBadges({ registration }: { registration: ParticipantFragment }): ReactNode {
  return (
    <Flex gap="1" wrap="wrap">
      <StatusBadge {...describeRegistration(registration)} />
      {marksOf(registration).map((mark) => (
        <StatusBadge key={mark} label={mark} color="gray" />
      ))}
    </Flex>
  );
}
