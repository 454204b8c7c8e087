import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { TextLink } from '../admin/text-link';
import { useMay } from '../session/use-viewer';

/** A name, which leads to the account for an admin who may read it. */
export function AccountLink({ user }: { user: { id: string; displayName: string } }): ReactNode {
  const mayRead = useMay()('users.read');
  return (
    <Text as="span" fontWeight="semibold" overflowWrap="anywhere">
      {mayRead ? <TextLink to={`/admin/users/${user.id}`}>{user.displayName}</TextLink> : user.displayName}
    </Text>
  );
}
