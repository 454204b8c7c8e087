import { Heading, Text } from '@chakra-ui/react';
import { ShieldPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../../shared/dialogs/dialog-button';
import { QueryResult } from '../../shared/feedback/query-result';
import { Section } from '../../shared/layout/section';
import { ServerPagedList, usePaging } from '../../shared/lists/server-paged-list';
import { AdministratorRow } from './administrator-row';
import { useAdministratorsQuery } from './administrators.generated';
import { GrantDialog } from './grants/grant-dialog';
import type { PlatformRole } from './grants/platform-roles';

/** For a superadmin. */
export function Administrators(): ReactNode {
  return (
    <Section
      title="Équipe d’administration"
      actions={
        <DialogButton
          variant="outline"
          dialog={(close) => <GrantDialog among={['ADMIN', 'SUPERADMIN']} onClose={close} />}
        >
          <ShieldPlus />
          Ajouter un administrateur
        </DialogButton>
      }
    >
      <Holders of="SUPERADMIN" title="Super administrateurs" />
      <Holders of="ADMIN" title="Administrateurs" />
    </Section>
  );
}

function Holders({ of: role, title }: { of: PlatformRole; title: string }): ReactNode {
  const paging = usePaging({ list: `${role.toLowerCase()}s`, limit: 10 });
  return (
    <>
      <Heading as="h3" size="md">
        {title}
      </Heading>
      <QueryResult query={useAdministratorsQuery({ variables: { role, ...paging.variables } })}>
        {({ managedUsers }) => (
          <ServerPagedList
            label={title}
            page={managedUsers}
            paging={paging}
            empty={<Text color="fg.muted">Personne n’a ce rôle.</Text>}
          >
            {(admin) => <AdministratorRow admin={admin} role={role} />}
          </ServerPagedList>
        )}
      </QueryResult>
    </>
  );
}
