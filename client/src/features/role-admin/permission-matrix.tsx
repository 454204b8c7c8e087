import { Stack, Text } from '@chakra-ui/react';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../../shared/dialogs/dialog-button';
import { QueryResult } from '../../shared/feedback/query-result';
import { Section } from '../../shared/layout/section';
import { NewPermissionDialog } from './permissions/new-permission-dialog';
import { PermissionGroup } from './permissions/permission-group';
import { usePermissionsQuery } from './permissions/permissions.generated';

export function PermissionMatrix(): ReactNode {
  return (
    <Section
      title="Permissions"
      actions={
        <DialogButton variant="outline" dialog={(close) => <NewPermissionDialog onClose={close} />}>
          <Plus />
          Nouvelle permission
        </DialogButton>
      }
    >
      <Stack color="fg.muted" textStyle="sm" maxW="3xl">
        <Text>
          Un changement prend effet aussitôt. Les super administrateurs gardent tous leurs droits, et eux
          seuls règlent ceux des administrateurs. Un tiret marque un rôle pour lequel la permission n’aurait
          aucun effet.
        </Text>
        <Text>
          Une permission ajoutée ne protège aucune fonction du site&nbsp;: vos scripts la lisent dans{' '}
          <Text as="code" whiteSpace="nowrap">
            {'me { permissions }'}
          </Text>
          .
        </Text>
      </Stack>
      <QueryResult of="des permissions" query={usePermissionsQuery()}>
        {({ permissions }) =>
          [...new Set(permissions.map(({ category }) => category))].map((category) => (
            <PermissionGroup
              key={category}
              category={category}
              permissions={permissions.filter((permission) => permission.category === category)}
            />
          ))
        }
      </QueryResult>
    </Section>
  );
}
