import type { ReactNode } from 'react';
import { ConfirmDialog } from '../../shared/dialogs/confirm-dialog';
import { DialogButton } from '../../shared/dialogs/dialog-button';
import { toast } from '../../shared/feedback/toasts';
import { formatZonedMoment } from '../../shared/format/zoned-moment';
import { FocusFallback } from '../../shared/layout/focus-fallback';
import { MOVES_OTHERS } from './moves-others';
import { useOfferDeadlineQuery, useOfferSeatMutation } from './participant-actions.generated';
import type { ParticipantFragment } from './participant-row.generated';
import type { ParticipantsEventFragment } from './participants.generated';

interface Props {
  event: ParticipantsEventFragment;
  registration: ParticipantFragment;
}

export function OfferSeat(row: Props): ReactNode {
  return (
    <FocusFallback>
      <DialogButton
        aria-label={`Proposer une place\u00a0: ${row.registration.user.displayName}`}
        variant="outline"
        alignSelf={{ sm: 'end' }}
        mb="1"
        dialog={(close) => <OfferDialog {...row} onClose={close} />}
      >
        Proposer une place
      </DialogButton>
    </FocusFallback>
  );
}

function OfferDialog({ event, registration, onClose }: Props & { onClose: () => void }): ReactNode {
  const { id, user, waitingPosition } = registration;
  const [offer] = useOfferSeatMutation({ ...MOVES_OTHERS, onCompleted: () => toast('Place proposée') });
  // Read on opening, since it moves with the clock.
  const { data } = useOfferDeadlineQuery({ variables: { eventId: event.id }, fetchPolicy: 'network-only' });
  const deadline = data?.event?.offerDeadline;
  const until = deadline ? `jusqu’au ${formatZonedMoment(deadline, event.timeZone)}` : 'pour un temps limité';
  return (
    <ConfirmDialog
      question="Proposer une place&nbsp;?"
      consequence={`${user.displayName} recevra un e-mail. La place lui sera réservée ${until}.`}
      warning={
        waitingPosition === 1
          ? undefined
          : 'Cette personne passera devant d’autres, qui la précèdent dans la liste.'
      }
      confirmLabel="Proposer la place"
      onConfirm={() => offer({ variables: { id } })}
      onClose={onClose}
    />
  );
}
