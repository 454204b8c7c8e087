import { Badge, Box, Flex, HStack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { USER_KINDS } from '../../../shared/admin/wording';
import { Panel } from '../../../shared/layout/panel';
import { UserAvatar } from '../../../shared/people/user-avatar';
import { LastActivity, RoleBadges, UserStatusBadge } from '../user-facts';
import type { UserRowFragment } from '../users.generated';
import { RowActions } from './row-actions';

export function UserCard({ person }: { person: UserRowFragment }): ReactNode {
  const { user } = person;
  return (
    <Panel gap="2" pb="1" md={{ pb: '2' }}>
      <HStack gap="3">
        <UserAvatar user={user} />
        <Box minW="0" overflowWrap="anywhere">
          <Text fontWeight="semibold">{user.displayName}</Text>
          <Text textStyle="sm" color="fg.muted">
            {user.email ?? 'Sans adresse'}
          </Text>
        </Box>
      </HStack>
      <Flex gap="1" wrap="wrap">
        <UserStatusBadge person={person} />
        <RoleBadges person={person} />
        <Badge colorPalette="gray" variant="outline">
          {USER_KINDS[person.kind]}
        </Badge>
      </Flex>
      <Text textStyle="sm" color="fg.muted">
        Dernière activité&nbsp;:{' '}
        <Text as="span" textTransform="lowercase">
          <LastActivity person={person} />
        </Text>
      </Text>
      <RowActions person={person} />
    </Panel>
  );
}
