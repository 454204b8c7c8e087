import { Badge, Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { ROLE_NAMES } from '../../shared/admin/wording';
import { formatRelative } from '../../shared/format/dates';
import { formatDeviceDay } from '../../shared/format/device-day';
import { capitalize } from '../../shared/format/text';
import { StatusBadge } from '../../shared/layout/status-badge';
import type { UserRowFragment } from './users.generated';
import { USER_STATUSES } from './wording';

interface Props {
  person: UserRowFragment;
}

export function UserStatusBadge({ person: { status } }: Props): ReactNode {
  return <StatusBadge {...(status ? USER_STATUSES[status] : { label: 'Sans compte', color: 'gray' })} />;
}

/** Everyone is a player, so that role shows only when it is the only one. */
export function RoleBadges({ person }: Props): ReactNode {
  const roles = person.user.roles ?? [];
  return (
    <Flex gap="1" wrap="wrap">
      {roles
        .filter((role) => role !== 'PLAYER' || roles.length === 1)
        .map((role) => (
          <Badge key={role} colorPalette={role === 'PLAYER' ? 'gray' : 'purple'}>
            {ROLE_NAMES[role]}
          </Badge>
        ))}
    </Flex>
  );
}

export function LastActivity({ person: { lastActiveAt } }: Props): ReactNode {
  if (!lastActiveAt)
    return (
      <Text as="span" color="fg.muted">
        Aucune
      </Text>
    );
  return (
    <time dateTime={lastActiveAt} title={formatDeviceDay(lastActiveAt)}>
      {capitalize(formatRelative(lastActiveAt))}
    </time>
  );
}
