import { Box, Flex, Heading, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Notice } from '../../../shared/feedback/notice';
import { formatZonedMoment } from '../../../shared/format/zoned-moment';
import { Panel } from '../../../shared/layout/panel';
import { StatusBadge } from '../../../shared/layout/status-badge';
import { UserAvatar } from '../../../shared/people/user-avatar';
import { describeRegistration } from '../../../shared/registration-status';
import { describeStanding } from '../describe-standing';
import { marksOf } from '../marks';
import { ParticipantActions } from '../participant-actions';
import type { ParticipantsEventFragment } from '../participants.generated';
import { SeatActions } from '../seat-actions';
import type { ParticipantPageFragment } from './person.generated';

export function Standing(row: {
  event: ParticipantsEventFragment;
  registration: ParticipantPageFragment;
}): ReactNode {
  const { event, registration } = row;
  const { user, missing, checkedInAt, checkedInBy } = registration;
  const facts = [
    describeStanding(registration, event),
    registration.isLateCancellation && 'Annulation tardive',
    checkedInAt &&
      `Arrivée notée le ${formatZonedMoment(checkedInAt, event.timeZone)}${checkedInBy ? ` par ${checkedInBy.displayName}` : ''}`,
  ];
  return (
    <Panel
      as="section"
      aria-label={user.displayName}
      tabIndex={-1}
      outline="none"
      css={{ '& > :empty': { display: 'none' } }}
    >
      <Flex gap="4" align="center">
        <UserAvatar user={user} size="14" />
        <Stack gap="1.5" minW="0">
          <Heading size="2xl">{user.displayName}</Heading>
          <Flex gap="1" wrap="wrap">
            <StatusBadge {...describeRegistration(registration)} />
            {marksOf(registration).map((mark) => (
              <StatusBadge key={mark} label={mark} color="gray" />
            ))}
          </Flex>
        </Stack>
      </Flex>
      <Text textStyle="sm">
        {registration.tier && 'Tarif\u00a0: '}
        {facts.filter(Boolean).join(' · ')}
      </Text>
      {missing.length > 0 && (
        <Notice status="warning" title="À régulariser">
          <Box as="ul" ps="4" listStyleType="disc">
            {missing.map(({ label }) => (
              <li key={label}>{label}</li>
            ))}
          </Box>
        </Notice>
      )}
      <SeatActions {...row} />
      <ParticipantActions {...row} isSpelledOut />
    </Panel>
  );
}
