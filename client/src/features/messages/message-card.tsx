import { Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatRelative } from '../../shared/format/dates';
import { count } from '../../shared/format/text';
import { Panel } from '../../shared/layout/panel';
import { Prose } from '../../shared/layout/prose';
import { StatusBadge } from '../../shared/layout/status-badge';
import type { MessageCardFragment } from './message-card.generated';
import { RECIPIENT_LABELS } from './recipients';

export function MessageCard({ message }: { message: MessageCardFragment }): ReactNode {
  return (
    <Panel gap="2">
      <Flex gap="3" justify="space-between" align="start">
        <Text as="h3" fontWeight="semibold" minW="0">
          {message.subject}
        </Text>
        {message.isUrgent && <StatusBadge label="Urgent" color="red" />}
      </Flex>
      <Prose text={message.content} fontSize="sm" />
      <Text textStyle="xs" color="fg.muted">
        {RECIPIENT_LABELS[message.recipientType]} ({count(message.recipientCount, 'destinataire')}) ·{' '}
        {message.sender.displayName} ·{' '}
        <time dateTime={message.createdAt}>{formatRelative(message.createdAt)}</time>
      </Text>
    </Panel>
  );
}
