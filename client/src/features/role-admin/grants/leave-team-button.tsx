import type { ReactNode } from 'react';
import { ReasonDialog } from '../../../shared/admin/reason-dialog';
import { REFRESH_SCREEN } from '../../../shared/admin/refresh';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { toast } from '../../../shared/feedback/toasts';
import { quote } from '../../../shared/format/text';
import { QUIET } from '../../../shared/layout/quiet-button';
import { useRevokeEventRoleMutation, type AssignmentFragment } from './grants.generated';

interface Props {
  user: AssignmentFragment['user'];
  event: NonNullable<AssignmentFragment['event']>;
}

export function LeaveTeamButton({ user, event }: Props): ReactNode {
  const [revoke] = useRevokeEventRoleMutation({
    ...REFRESH_SCREEN,
    onCompleted: () => toast('Place retirée'),
  });
  return (
    <DialogButton
      {...QUIET}
      aria-label={`Retirer\u00a0: ${event.title}, ${user.displayName}`}
      dialog={(close) => (
        <ReasonDialog
          title="Retirer de l’équipe"
          submitLabel="Retirer"
          hint=""
          onSubmit={({ reason }) => revoke({ variables: { userId: user.id, eventId: event.id, reason } })}
          onClose={close}
        >
          {user.displayName} quittera aussitôt l’équipe de {quote(event.title)}.
        </ReasonDialog>
      )}
    >
      Retirer
    </DialogButton>
  );
}
