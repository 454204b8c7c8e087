import { Box, Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Panel } from '../../shared/layout/panel';
import { UserAvatar } from '../../shared/people/user-avatar';
import { Notes } from './notes';
import type { MemberFragment } from './team.generated';

interface Props {
  user: MemberFragment['user'];
  standing: string;
  notes?: string | null;
  /** What the viewer can do about this person. */
  children?: ReactNode;
}

export function PersonRow({ user, standing, notes, children }: Props): ReactNode {
  return (
    <Panel as="li" flexFlow="row wrap" alignItems="center" gap="2" py={{ base: '3', md: '3' }}>
      <Flex flex="1 1 16rem" minW="0" gap="3">
        <UserAvatar user={user} size="10" />
        <Box minW="0" textStyle="sm">
          <Text fontWeight="semibold">{user.displayName}</Text>
          <Text color="fg.muted">{standing}</Text>
          <Notes notes={notes} />
        </Box>
      </Flex>
      <Flex ms="auto" me="-2" wrap="wrap" justify="end" _empty={{ display: 'none' }}>
        {children}
      </Flex>
    </Panel>
  );
}
