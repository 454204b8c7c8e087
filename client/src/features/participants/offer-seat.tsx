import type { ReactNode } from 'react';
import { ConfirmButton } from '../../shared/dialogs/confirm-button';
import { toast } from '../../shared/feedback/toasts';
import { MOVES_OTHERS } from './moves-others';
import { useOfferSeatMutation } from './participant-actions.generated';
import type { ParticipantFragment } from './participant-row.generated';

export function OfferSeat({ registration }: { registration: ParticipantFragment }): ReactNode {
  const { id, user, waitingPosition } = registration;
  const [offer] = useOfferSeatMutation({ ...MOVES_OTHERS, onCompleted: () => toast('Place proposée') });
  return (
    <ConfirmButton
      aria-label={`Proposer une place\u00a0: ${user.displayName}`}
      variant="outline"
      alignSelf={{ sm: 'end' }}
      mb="1"
      question="Proposer une place&nbsp;?"
      consequence={`${user.displayName} recevra un e-mail. La place lui sera réservée 48\u00a0heures, au plus tard jusqu’au début de l’événement.`}
      warning={
        waitingPosition === 1
          ? undefined
          : 'Cette personne passera devant d’autres, qui la précèdent dans la liste.'
      }
      confirmLabel="Proposer la place"
      onConfirm={() => offer({ variables: { id } })}
    >
      Proposer une place
    </ConfirmButton>
  );
}
