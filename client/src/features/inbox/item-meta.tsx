import { Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatRelative } from '../../shared/format/dates';
import { StatusBadge } from '../../shared/layout/status-badge';

interface Props {
  createdAt: string;
  isUnread: boolean;
  isUrgent?: boolean;
}

/** When something arrived, and whether it needs attention. */
export function ItemMeta({ createdAt, isUnread, isUrgent }: Props): ReactNode {
  return (
    <Flex as="span" gap="2" align="center" wrap="wrap" textStyle="xs" color="fg.muted">
      {isUnread && <StatusBadge label="Nouveau" color="blue" />}
      {isUrgent && <StatusBadge label="Urgent" color="red" />}
      <time dateTime={createdAt}>{formatRelative(createdAt)}</time>
    </Flex>
  );
}
