import { Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../../shared/dialogs/confirm-button';
import { toast } from '../../shared/feedback/toasts';
import { FocusFallback } from '../../shared/layout/focus-fallback';
import { MOVES_OTHERS } from './moves-others';
import { useSelectCandidateMutation, useWaitlistCandidateMutation } from './participant-actions.generated';
import type { ParticipantFragment } from './participant-row.generated';
import type { ParticipantsEventFragment } from './participants.generated';

interface Props {
  event: ParticipantsEventFragment;
  registration: ParticipantFragment;
}

const PAUSED =
  'Les propositions automatiques sont en pause\u00a0: c’est vous qui proposerez les places libres.';
const AUTOMATIC =
  'Les places libres sont proposées automatiquement à la liste d’attente, dès maintenant s’il en reste. Pour l’éviter, mettez ces propositions en pause dans «\u00a0Inscriptions et tarifs\u00a0».';

export function CandidateActions({ event, registration: { id, user } }: Props): ReactNode {
  const name = user.displayName;
  const [select] = useSelectCandidateMutation({
    ...MOVES_OTHERS,
    onCompleted: () => toast('Candidature acceptée'),
  });
  const [waitlist] = useWaitlistCandidateMutation({
    ...MOVES_OTHERS,
    onCompleted: ({ waitlistCandidate: { status } }) =>
      toast(
        status === 'WAITING_LIST'
          ? 'Candidature mise en liste d’attente'
          : 'Une place libre lui est proposée',
      ),
  });

  return (
    <FocusFallback>
      <Flex gap="2" pb="1" justify="end" wrap="wrap">
        <ConfirmButton
          aria-label={`Mettre en liste d’attente\u00a0: ${name}`}
          variant="outline"
          colorPalette="gray"
          px="3"
          question="Mettre en liste d’attente&nbsp;?"
          consequence={`${name} prendra le dernier rang. ${event.offersPaused ? PAUSED : AUTOMATIC}`}
          confirmLabel="Mettre en liste d’attente"
          onConfirm={() => waitlist({ variables: { id } })}
        >
          Mettre en liste d’attente
        </ConfirmButton>
        <ConfirmButton
          aria-label={`Accepter\u00a0: ${name}`}
          variant="outline"
          flexGrow={{ base: 1, sm: 0 }}
          px="3"
          question="Accepter cette candidature&nbsp;?"
          consequence={`${name} aura une place confirmée. Cette personne sera prévenue.`}
          confirmLabel="Accepter la candidature"
          onConfirm={() => select({ variables: { id } })}
        >
          Accepter
        </ConfirmButton>
      </Flex>
    </FocusFallback>
  );
}
