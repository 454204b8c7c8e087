import { useState, type ReactNode } from 'react';
import { REFRESH_SCREEN } from '../../../shared/admin/refresh';
import { ROLE_NAMES } from '../../../shared/admin/wording';
import { quote } from '../../../shared/format/text';
import { CheckBox } from '../../../shared/forms/check-box';
import { ChangeDialog } from './change-dialog';
import { useSetRolePermissionMutation, type PermissionRowFragment } from './permissions.generated';

interface Props {
  permission: PermissionRowFragment;
  holder: PermissionRowFragment['holders'][number];
}

export function HolderBox({ permission: { id, name, isActive }, holder }: Props): ReactNode {
  const { role } = holder;
  // Fixed at the opening, so that the dialog does not turn around when the answer comes.
  const [isHeld, ask] = useState<boolean>();
  const [change] = useSetRolePermissionMutation(REFRESH_SCREEN);
  const when = isActive || !isHeld ? 'dès maintenant' : 'dès qu’elle sera active';
  return (
    <>
      <CheckBox
        aria-label={`${name}\u00a0: ${ROLE_NAMES[role]}`}
        checked={holder.isHeld}
        disabled={!holder.viewerCanChange}
        onChange={() => ask(!holder.isHeld)}
      />
      {isHeld !== undefined && (
        <ChangeDialog
          verb={isHeld ? 'Donner' : 'Retirer'}
          onSubmit={(reason) => change({ variables: { id, role, isHeld, reason } })}
          onClose={() => ask(undefined)}
        >
          {`Le rôle ${quote(ROLE_NAMES[role])} ${isHeld ? 'aura' : 'perdra'} la permission ${quote(name)} ${when}.`}
        </ChangeDialog>
      )}
    </>
  );
}
