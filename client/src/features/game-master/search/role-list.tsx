import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { describePlayers } from '../players-of';
import type { RunRoleFragment } from '../roles.generated';
import { ResultRow } from './result-row';
import { useRoleLink } from './use-opened-role';

export function RoleList({ roles }: { roles: RunRoleFragment[] }): ReactNode {
  const linkTo = useRoleLink();
  if (roles.length === 0) return null;
  return (
    <Stack as="ul" aria-label="Fiches" gap="2">
      {roles.map((role) => (
        <ResultRow
          key={role.id}
          link={linkTo(role.id)}
          title={role.name}
          detail={`${role.kind === 'NON_PLAYER' ? 'PNJ · ' : ''}${describePlayers(role)}`}
        />
      ))}
    </Stack>
  );
}
