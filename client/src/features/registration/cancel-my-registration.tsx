import type { ReactNode } from 'react';
import { ConfirmDialog } from '../../shared/dialogs/confirm-dialog';
import { DialogButton } from '../../shared/dialogs/dialog-button';
import { toast } from '../../shared/feedback/toasts';
import { useViewerId } from '../../shared/session/use-viewer-id';
import type { CancellationTermsFragment } from './cancel-my-registration.generated';
import { useCancellationQuoteQuery } from './cancellation-quote.generated';
import { describeLateCancellation } from './describe-late-cancellation';
import { describeLeaving } from './describe-leaving';
import { describeRefund } from './describe-refund';
import type { MyRegistrationFragment } from './register-panel.generated';
import { useCancelMyRegistrationMutation } from './seat-changes.generated';

interface Props {
  registration: MyRegistrationFragment;
  /** Null once the event is out of the viewer's sight. */
  terms: CancellationTermsFragment | null;
}

export function CancelMyRegistration(props: Props): ReactNode {
  const { label } = describeLeaving(props.registration, props.registration.user.id === useViewerId());
  return (
    <DialogButton
      variant="outline"
      colorPalette="gray"
      dialog={(close) => <CancelDialog {...props} onClose={close} />}
    >
      {label}
    </DialogButton>
  );
}

function CancelDialog({ registration, terms, onClose }: Props & { onClose: () => void }): ReactNode {
  const variables = { id: registration.id };
  const isOwn = registration.user.id === useViewerId();
  const [cancelRegistration] = useCancelMyRegistrationMutation();
  // The quote depends on the day, so a remembered one will not do.
  const { data, error } = useCancellationQuoteQuery({ variables, fetchPolicy: 'no-cache' });
  const unknown = error
    ? 'Le montant d’un éventuel remboursement n’a pas pu être calculé.'
    : 'Calcul des frais…';
  const { label, consequence } = describeLeaving(registration, isOwn);
  return (
    <ConfirmDialog
      question={`${label}\u00a0?`}
      consequence={`${consequence} ${data ? describeRefund(data) : unknown}`}
      warning={registration.viewerCan.cancelFreely ? undefined : describeLateCancellation(terms)}
      isWaiting={!data && !error}
      confirmLabel={label}
      onConfirm={() =>
        cancelRegistration({ variables }).then(() =>
          toast(`${isOwn ? 'Votre' : 'Son'} inscription est annulée.`),
        )
      }
      onClose={onClose}
    />
  );
}
