import { useState, type ReactNode } from 'react';
import { ReasonDialog } from '../../shared/admin/reason-dialog';
import { REFRESH_SCREEN } from '../../shared/admin/refresh';
import { toast } from '../../shared/feedback/toasts';
import { useActivateUserMutation, useSuspendUserMutation, type UserRowFragment } from './users.generated';

/** Suspends an account, or lifts its suspension. */
export function SuspensionDialog({
  person,
  onClose,
}: {
  person: UserRowFragment;
  onClose: () => void;
}): ReactNode {
  const [suspend] = useSuspendUserMutation(REFRESH_SCREEN);
  const [activate] = useActivateUserMutation(REFRESH_SCREEN);
  // Read once: a refresh behind the dialog must not reverse what it does.
  const [isLifting] = useState(person.viewerCan.activate);
  const verb = isLifting ? 'Activer' : 'Suspendre';
  return (
    <ReasonDialog
      title={`${verb} ce compte`}
      submitLabel={verb}
      onClose={onClose}
      onSubmit={async ({ reason }) => {
        await (isLifting ? activate : suspend)({ variables: { id: person.id, reason } });
        toast(isLifting ? 'Suspension levée' : 'Compte suspendu');
      }}
    >
      <strong>{person.user.displayName}</strong>{' '}
      {isLifting
        ? 'retrouvera son compte tel qu’il était avant la suspension.'
        : 'ne pourra plus se connecter. Ses sessions et ses jetons d’API prennent fin aussitôt.'}
    </ReasonDialog>
  );
}
