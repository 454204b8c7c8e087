import type { ReactNode } from 'react';
import { ConfirmButton } from '../../shared/dialogs/confirm-button';
import { toast } from '../../shared/feedback/toasts';
import { useViewerId } from '../../shared/session/use-viewer-id';
import type { CancellationTermsFragment } from './cancel-my-registration.generated';
import { describeLateCancellation } from './describe-late-cancellation';
import { describeLeaving } from './describe-leaving';
import type { MyRegistrationFragment } from './register-panel.generated';
import { useCancelMyRegistrationMutation } from './seat-changes.generated';

interface Props {
  registration: MyRegistrationFragment;
  /** Null once the event is out of the viewer's sight. */
  terms: CancellationTermsFragment | null;
}

export function CancelMyRegistration({ registration, terms }: Props): ReactNode {
  const isOwn = registration.user.id === useViewerId();
  const [cancelRegistration] = useCancelMyRegistrationMutation({
    onCompleted: () => toast(`${isOwn ? 'Votre' : 'Son'} inscription est annulée.`),
  });
  const { label, consequence } = describeLeaving(registration, isOwn);
  return (
    <ConfirmButton
      variant="outline"
      colorPalette="gray"
      question={`${label}\u00a0?`}
      consequence={consequence}
      warning={registration.viewerCan.cancelFreely ? undefined : describeLateCancellation(terms)}
      confirmLabel={label}
      onConfirm={() => cancelRegistration({ variables: { id: registration.id } })}
    >
      {label}
    </ConfirmButton>
  );
}
