import { Badge, Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { TextLink } from '../../shared/admin/text-link';
import { formatDayAndTime } from '../../shared/format/dates';
import { capitalize } from '../../shared/format/text';
import { deviceTimeZone } from '../../shared/format/time-zones';
import { Panel } from '../../shared/layout/panel';
import { AccountLink } from '../../shared/people/account-link';
import { CATEGORIES } from './categories';
import type { JournalEntryFragment } from './journal.generated';

export function EntryRow({ entry }: { entry: JournalEntryFragment }): ReactNode {
  const { actor, user, eventId, eventTitle, reason } = entry;
  const other = user?.id === actor?.id ? null : user;
  return (
    <Panel gap="1" py={{ base: '3', md: '3' }} textStyle="sm">
      <Flex gap="3" justify="space-between" align="center">
        <Text textStyle="xs" color="fg.muted">
          {capitalize(formatDayAndTime(entry.createdAt, deviceTimeZone()))}
        </Text>
        <Badge colorPalette="gray">{CATEGORIES[entry.category]}</Badge>
      </Flex>
      <Text textStyle="md">
        {actor ? <AccountLink user={actor} /> : <strong>Le système</strong>} {entry.summary}
      </Text>
      {reason && <Text whiteSpace="pre-line">Motif&nbsp;: {reason}</Text>}
      {(other ?? eventTitle) && (
        <Flex columnGap="5" align="center" wrap="wrap" rowGap="2" mt="2" color="fg.muted">
          {other && (
            <p>
              Concerne <AccountLink user={other} />
            </p>
          )}
          {eventTitle && (
            <Text textStyle="sm">
              <TextLink to={`/events/${eventId}`}>{eventTitle}</TextLink>
            </Text>
          )}
        </Flex>
      )}
    </Panel>
  );
}
