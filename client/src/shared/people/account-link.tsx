import { Link, Text, type LinkProps } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { useMay } from '../session/use-viewer';

interface Props extends Pick<LinkProps, 'minH'> {
  user: { id: string; displayName: string };
}

/** A name, which leads to the account for an admin who may read it. */
export function AccountLink({ user, minH }: Props): ReactNode {
  if (!useMay()('users.read')) {
    return (
      <Text as="span" fontWeight="semibold">
        {user.displayName}
      </Text>
    );
  }
  return (
    <Link asChild minH={minH} color="accent.fg" fontWeight="semibold" overflowWrap="anywhere">
      <RouterLink to={`/admin/users/${user.id}`}>{user.displayName}</RouterLink>
    </Link>
  );
}
