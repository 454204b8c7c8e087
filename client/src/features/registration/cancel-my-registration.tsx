import type { ReactNode } from 'react';
import { ConfirmButton } from '../../shared/dialogs/confirm-button';
import { toast } from '../../shared/feedback/toasts';
import type { CancellationTermsFragment } from './cancel-my-registration.generated';
import { describeLateCancellation } from './describe-late-cancellation';
import { useCancelMyRegistrationMutation, type MyRegistrationFragment } from './register-panel.generated';

function describeLeaving({ status, pendingReason }: MyRegistrationFragment): {
  label: string;
  consequence: string;
} {
  if (status === 'WAITING_LIST') {
    return { label: 'Quitter la liste d’attente', consequence: 'Vous perdrez votre rang dans la liste.' };
  }
  if (pendingReason === 'OFFER') {
    return { label: 'Refuser la place', consequence: 'Elle sera proposée à la personne suivante.' };
  }
  if (pendingReason === 'SELECTION') {
    return { label: 'Retirer ma candidature', consequence: 'Elle ne sera plus prise en compte.' };
  }
  return {
    label: 'Annuler mon inscription',
    consequence: 'Votre place sera libérée et vous n’aurez plus accès à votre fiche.',
  };
}

interface Props {
  registration: MyRegistrationFragment;
  /** Null once the event is out of the viewer's sight. */
  terms: CancellationTermsFragment | null;
}

export function CancelMyRegistration({ registration, terms }: Props): ReactNode {
  const [cancelRegistration] = useCancelMyRegistrationMutation({
    onCompleted: () => toast('Votre inscription est annulée.'),
  });
  const { label, consequence } = describeLeaving(registration);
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
