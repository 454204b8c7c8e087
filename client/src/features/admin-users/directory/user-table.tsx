import { chakra, HStack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { USER_KINDS } from '../../../shared/admin/wording';
import { Panel } from '../../../shared/layout/panel';
import { UserAvatar } from '../../../shared/people/user-avatar';
import { LastActivity, RoleBadges, UserStatusBadge } from '../user-facts';
import type { UserRowFragment } from '../users.generated';
import { RowActions } from './row-actions';

const COLUMNS = ['Utilisateur', 'E-mail', 'Rôles', 'Statut', 'Type', 'Dernière activité', 'Actions'];

const Table = chakra('table', {
  base: {
    w: 'full',
    textStyle: 'sm',
    '& :is(th, td)': { px: '2', py: '1.5', textAlign: 'start' },
    '& thead th': { py: '3', fontWeight: 'semibold', color: 'fg.muted' },
    '& tbody tr': { borderTopWidth: '1px' },
  },
});

export function UserTable({ label, people }: { label: string; people: UserRowFragment[] }): ReactNode {
  return (
    <Panel py="0" px="2" md={{ py: '0', px: '2' }}>
      <Table aria-label={label}>
        <thead>
          <tr>
            {COLUMNS.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {people.map((person) => (
            <tr key={person.id}>
              <chakra.th scope="row" w="22%" minW="44" fontWeight="semibold" overflowWrap="anywhere">
                <HStack>
                  <UserAvatar user={person.user} />
                  <span>{person.user.displayName}</span>
                </HStack>
              </chakra.th>
              <chakra.td w="22%" minW="48" overflowWrap="anywhere">
                {person.user.email ?? '—'}
              </chakra.td>
              <td>
                <RoleBadges person={person} />
              </td>
              <td>
                <UserStatusBadge person={person} />
              </td>
              <td>{USER_KINDS[person.kind]}</td>
              <td>
                <LastActivity person={person} />
              </td>
              <td>
                <RowActions person={person} isCompact />
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Panel>
  );
}
