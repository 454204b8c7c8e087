import type { ReactNode } from 'react';
import { ConfirmDialog } from '../../../shared/dialogs/confirm-dialog';
import { toast } from '../../../shared/feedback/toasts';
import { count } from '../../../shared/format/text';
import { idsOf, nameSome, type BulkProps } from './bulk';
import { useInviteToClaimMutation } from './bulk.generated';

export function InviteDialog({ eventId, people, onClose }: BulkProps): ReactNode {
  const [invite] = useInviteToClaimMutation({
    onCompleted: ({ inviteToClaim }) =>
      toast(count(inviteToClaim, 'invitation envoyée', 'invitations envoyées')),
  });
  return (
    <ConfirmDialog
      question={`Inviter ${count(people.length, 'personne')}\u00a0?`}
      consequence={`Un e-mail proposera à ${nameSome(people)} de lier l’inscription à un compte, pour répondre au questionnaire et recevoir fiche et billet.`}
      confirmLabel="Envoyer"
      onConfirm={() => invite({ variables: { eventId, ids: idsOf(people) } })}
      onClose={onClose}
    />
  );
}
