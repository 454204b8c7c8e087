import { Button } from '@chakra-ui/react';
import { ToggleLeft, ToggleRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { REFRESH_SCREEN } from '../../../shared/admin/refresh';
import { quote } from '../../../shared/format/text';
import { ChangeDialog } from './change-dialog';
import { useSetPermissionActiveMutation, type PermissionRowFragment } from './permissions.generated';

export function ActiveSwitch({ permission }: { permission: PermissionRowFragment }): ReactNode {
  const { id, name } = permission;
  const [isActive, ask] = useState<boolean>();
  const [change] = useSetPermissionActiveMutation(REFRESH_SCREEN);
  const state = permission.isActive ? 'Active' : 'Inactive';
  return (
    <>
      <Button
        role="switch"
        aria-checked={permission.isActive}
        aria-label={`${name}\u00a0: ${state}`}
        variant="subtle"
        colorPalette={permission.isActive ? 'green' : 'gray'}
        px="3"
        rounded="full"
        disabled={!permission.viewerCanSwitch}
        onClick={() => ask(!permission.isActive)}
      >
        {permission.isActive ? <ToggleRight /> : <ToggleLeft />}
        {state}
      </Button>
      {isActive !== undefined && (
        <ChangeDialog
          verb={isActive ? 'Activer' : 'Désactiver'}
          onSubmit={(reason) => change({ variables: { id, isActive, reason } })}
          onClose={() => ask(undefined)}
        >
          {isActive
            ? `Les rôles cochés retrouveront ${quote(name)} dès maintenant.`
            : `Seuls les super administrateurs garderont ${quote(name)}. Les rôles cochés la retrouveront à sa réactivation.`}
        </ChangeDialog>
      )}
    </>
  );
}
