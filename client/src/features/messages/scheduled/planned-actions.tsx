import { Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../../../shared/dialogs/confirm-button';
import { toast } from '../../../shared/feedback/toasts';
import { count, quote } from '../../../shared/format/text';
import { ButtonLink } from '../../../shared/layout/button-link';
import { QUIET } from '../../../shared/layout/quiet-button';
import { subjectOf } from '../summary/subject-of';
import { useCentreAddress } from '../use-centre-address';
import { REFRESH_LISTS } from './refresh-lists';
import {
  useCancelPlannedMessageMutation,
  useDeletePlannedMessageMutation,
  useReleasePlannedMessageMutation,
  type PlannedMessageFragment,
} from './scheduled.generated';

const ACTION = { ...QUIET, px: '2', colorPalette: 'accent' } as const;

export function PlannedActions({ message }: { message: PlannedMessageFragment }): ReactNode {
  const { id, status, viewerCan } = message;
  const { to } = useCentreAddress();
  const subject = quote(subjectOf(message));
  const variables = { id };
  const [release] = useReleasePlannedMessageMutation({
    ...REFRESH_LISTS,
    onCompleted: ({ releaseCommunication: { skipReason, recipientCount } }) =>
      toast(skipReason ?? `Message envoyé à ${count(recipientCount, 'destinataire')}`),
  });
  const [cancel] = useCancelPlannedMessageMutation({
    ...REFRESH_LISTS,
    onCompleted: () => toast('Envoi annulé'),
  });
  const [remove] = useDeletePlannedMessageMutation({
    ...REFRESH_LISTS,
    onCompleted: () => toast('Message supprimé'),
  });

  return (
    // Positioned, so as to lie over the card's link.
    <Flex pos="relative" alignSelf="start" wrap="wrap" mx="-2" mb="-2" columnGap={{ md: '2' }}>
      {viewerCan.edit && (
        <ButtonLink {...ACTION} to={to({ view: 'compose', message: id })}>
          {status === 'CANCELLED' || status === 'SKIPPED' ? 'Reprogrammer' : 'Modifier'}
        </ButtonLink>
      )}
      {viewerCan.release && (
        <ConfirmButton
          {...ACTION}
          question={`Envoyer ${subject} maintenant\u00a0?`}
          consequence="Il part tout de suite, et ne repartira pas à l’heure prévue."
          confirmLabel="Envoyer"
          onConfirm={() => release({ variables })}
        >
          Envoyer maintenant
        </ConfirmButton>
      )}
      {viewerCan.cancel && (
        <ConfirmButton
          {...ACTION}
          question={`Annuler l’envoi de ${subject}\u00a0?`}
          consequence="Son texte est gardé, et vous pourrez le reprogrammer."
          confirmLabel="Annuler l’envoi"
          onConfirm={() => cancel({ variables })}
        >
          Annuler
        </ConfirmButton>
      )}
      {viewerCan.delete && (
        <ConfirmButton
          {...ACTION}
          question={`Supprimer ${subject}\u00a0?`}
          consequence="Son texte sera perdu."
          confirmLabel="Supprimer"
          onConfirm={() => remove({ variables })}
        >
          Supprimer
        </ConfirmButton>
      )}
    </Flex>
  );
}
