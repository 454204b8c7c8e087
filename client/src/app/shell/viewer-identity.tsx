import { Box, HStack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { UserAvatar } from '../../shared/people/user-avatar';
import { useViewer } from '../../shared/session/use-viewer';
import { describeRoles } from './role-labels';

export function ViewerIdentity(): ReactNode {
  const me = useViewer()?.me;
  if (!me) return null;
  return (
    <HStack flex="1" minW="0" ps="1">
      <UserAvatar user={me} />
      <Box minW="0">
        <Text textStyle="sm" fontWeight="medium" truncate>
          {me.firstName}
        </Text>
        <Text textStyle="xs" color="fg.muted">
          {describeRoles(me.roles).name}
        </Text>
      </Box>
    </HStack>
  );
}
