import type { ReactNode } from 'react';
import { ReasonDialog } from '../../../shared/admin/reason-dialog';
import { REFRESH_SCREEN } from '../../../shared/admin/refresh';
import { ROLE_NAMES } from '../../../shared/admin/wording';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { FormDialog } from '../../../shared/dialogs/form-dialog';
import { toast } from '../../../shared/feedback/toasts';
import { quote } from '../../../shared/format/text';
import { QUIET } from '../../../shared/layout/quiet-button';
import { useViewerId } from '../../../shared/session/use-viewer-id';
import { useRevokeRoleMutation } from './grants.generated';
import { needsPassword, type PlatformRole } from './platform-roles';
import { TermFields } from './term-fields';
import { useGrantForm } from './use-grant-form';

interface Grant {
  user: { id: string; displayName: string };
  role: PlatformRole;
  endsAt: string | null;
}

/** For a platform role that the viewer may revoke. One's own can only be given up. */
export function GrantActions(grant: Grant): ReactNode {
  const { user, role } = grant;
  const isOwn = useViewerId() === user.id;
  const [revoke] = useRevokeRoleMutation({
    ...REFRESH_SCREEN,
    onCompleted: () => toast('Rôle retiré'),
  });
  const subject = `${ROLE_NAMES[role]}, ${user.displayName}`;
  return (
    <>
      {!isOwn && (
        <DialogButton
          {...QUIET}
          aria-label={`Modifier la fin\u00a0: ${subject}`}
          dialog={(close) => <EndDialog {...grant} onClose={close} />}
        >
          Modifier la fin
        </DialogButton>
      )}
      <DialogButton
        {...QUIET}
        aria-label={`Retirer\u00a0: ${subject}`}
        dialog={(close) => (
          <ReasonDialog
            title="Retirer le rôle"
            submitLabel="Retirer"
            hint={isOwn ? '' : undefined}
            isCritical={needsPassword(role)}
            onSubmit={(input) => revoke({ variables: { ...input, userId: user.id, role } })}
            onClose={close}
          >
            {isOwn ? 'Vous perdrez' : `${user.displayName} perdra`} aussitôt le rôle {quote(ROLE_NAMES[role])}
            .{isOwn && ' Vous ne pourrez pas le reprendre vous-même.'}
          </ReasonDialog>
        )}
      >
        Retirer
      </DialogButton>
    </>
  );
}

function EndDialog({ user, role, endsAt, onClose }: Grant & { onClose: () => void }): ReactNode {
  const form = useGrantForm({ userId: user.id, role, endsAt }, 'Date de fin modifiée', onClose);
  return (
    <FormDialog title="Modifier la fin du rôle" form={form} submitLabel="Sauvegarder" onClose={onClose}>
      <p>
        {user.displayName} a le rôle {quote(ROLE_NAMES[role])}.
      </p>
      <TermFields control={form.control} />
    </FormDialog>
  );
}
