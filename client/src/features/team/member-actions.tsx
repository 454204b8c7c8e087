import type { ReactNode } from 'react';
import { ConfirmButton } from '../../shared/dialogs/confirm-button';
import { DialogButton } from '../../shared/dialogs/dialog-button';
import { toast } from '../../shared/feedback/toasts';
import { QUIET } from '../../shared/layout/quiet-button';
import { useViewer } from '../../shared/session/use-viewer';
import { EditMemberDialog } from './edit-member-dialog';
import {
  useRemoveTeamMemberMutation,
  useTransferEventMutation,
  type MemberFragment,
  type TeamEventFragment,
} from './team.generated';

export function MemberActions({
  event,
  member,
}: {
  event: TeamEventFragment;
  member: MemberFragment;
}): ReactNode {
  const name = member.user.displayName;
  const { organizer } = event;
  const keeps = useViewer()?.me?.id === organizer.id ? 'Vous garderez' : `${organizer.displayName} gardera`;
  const [remove] = useRemoveTeamMemberMutation({ onCompleted: () => toast('Membre retiré de l’équipe') });
  const [transfer] = useTransferEventMutation({ onCompleted: () => toast('Événement transféré') });
  return (
    <>
      <DialogButton
        {...QUIET}
        aria-label={`Modifier ${name}`}
        dialog={(close) => <EditMemberDialog member={member} onClose={close} />}
      >
        Modifier
      </DialogButton>
      <ConfirmButton
        {...QUIET}
        aria-label={`Transférer l’événement à ${name}`}
        question={`Transférer l’événement à ${name}\u00a0?`}
        consequence={`${name} en deviendra propriétaire, et décidera de l’équipe comme de la suppression. ${keeps} le rôle d’organisateur, sans pouvoir revenir sur ce transfert.`}
        confirmLabel="Transférer"
        onConfirm={() => transfer({ variables: { teamMemberId: member.id } })}
      >
        Transférer
      </ConfirmButton>
      <ConfirmButton
        {...QUIET}
        colorPalette="accent"
        aria-label={`Retirer ${name}`}
        question="Retirer ce membre de l’équipe&nbsp;?"
        consequence={`${name} perdra aussitôt l’accès à la gestion et aux secrets de l’histoire.`}
        confirmLabel="Retirer"
        onConfirm={() => remove({ variables: { id: member.id } })}
      >
        Retirer
      </ConfirmButton>
    </>
  );
}
