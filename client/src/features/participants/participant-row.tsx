import { Box, Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Panel } from '../../shared/layout/panel';
import { StatusBadge } from '../../shared/layout/status-badge';
import { UserAvatar } from '../../shared/people/user-avatar';
import { describeRegistration } from '../../shared/registration-status';
import { addressOf } from './contact';
import { describeStanding } from './describe-standing';
import { marksOf } from './marks';
import { ParticipantActions } from './participant-actions';
import type { ParticipantFragment } from './participant-row.generated';
import type { ParticipantsEventFragment } from './participants.generated';
import { SeatActions } from './seat-actions';

interface Props {
  event: ParticipantsEventFragment;
  registration: ParticipantFragment;
}

export function ParticipantRow(row: Props): ReactNode {
  const { event, registration } = row;
  const { user } = registration;
  return (
    <Panel
      tabIndex={-1}
      focusVisibleRing="outside"
      gap="1"
      px={{ base: '3', md: '3' }}
      py={{ base: '2', md: '2' }}
    >
      <Flex columnGap="3" align="center" wrap="wrap">
        <Flex flex="999 1 18rem" minW="0" gap="3" align="center">
          <UserAvatar user={user} />
          <Box minW="0" textStyle="sm">
            <Text fontWeight="semibold">
              {user.displayName}
              {user.username && (
                <Text as="span" fontWeight="normal" color="fg.muted">{` @${user.username}`}</Text>
              )}
            </Text>
            <Text color="fg.muted">{addressOf(registration)}</Text>
            <Text>
              {[describeStanding(registration, event), ...marksOf(registration)].filter(Boolean).join(' · ')}
            </Text>
          </Box>
        </Flex>
        <Flex flex="1 1 auto" minH="8" gap="2" me="-1" align="center" justify="space-between">
          <StatusBadge {...describeRegistration(registration)} />
          <ParticipantActions {...row} />
        </Flex>
      </Flex>
      <SeatActions {...row} />
    </Panel>
  );
}
