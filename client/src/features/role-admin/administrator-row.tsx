import { Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { StatusBadge } from '../../shared/layout/status-badge';
import { AccountLink } from '../../shared/people/account-link';
import type { AdministratorFragment } from './administrators.generated';
import { GrantActions } from './grants/grant-actions';
import { describeEnd, type PlatformRole } from './grants/platform-roles';
import { RoleRow } from './grants/role-row';

export function AdministratorRow({
  admin,
  role,
}: {
  admin: AdministratorFragment;
  role: PlatformRole;
}): ReactNode {
  const { user } = admin;
  const endsAt = admin.grants.find((grant) => grant.role === role)?.endsAt ?? null;
  return (
    <RoleRow
      actions={
        admin.viewerCan.revoke.includes(role) && <GrantActions user={user} role={role} endsAt={endsAt} />
      }
    >
      <Flex gap="2" align="center" wrap="wrap" mb="1">
        <AccountLink user={user} />
        {admin.hasSecondFactor ? (
          <StatusBadge label="Double authentification active" color="green" />
        ) : (
          <StatusBadge label="Sans double authentification" color="yellow" />
        )}
        {admin.status !== 'ACTIVE' && <StatusBadge label="Compte non actif" color="red" />}
      </Flex>
      <Text textStyle="sm" color="fg.muted" overflowWrap="anywhere">
        {user.email}
      </Text>
      {endsAt && <Text textStyle="sm">{describeEnd(endsAt)}</Text>}
    </RoleRow>
  );
}
