import { Flex } from '@chakra-ui/react';
import { Euro, IdCard, UserX } from 'lucide-react';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../../shared/dialogs/confirm-button';
import { DialogButton } from '../../shared/dialogs/dialog-button';
import { toast } from '../../shared/feedback/toasts';
import { ChangeTierDialog } from './change-tier-dialog';
import { MOVES_OTHERS } from './moves-others';
import { useCancelParticipantMutation } from './participant-actions.generated';
import { ParticipantDetails } from './participant-details';
import type { ParticipantFragment } from './participant-row.generated';
import type { ParticipantsEventFragment } from './participants.generated';

interface Props {
  event: ParticipantsEventFragment;
  registration: ParticipantFragment;
}

const ICON_ONLY = { variant: 'ghost', colorPalette: 'gray', px: '0' } as const;

export function ParticipantActions({ event, registration }: Props): ReactNode {
  const { id, user, tier, viewerCan } = registration;
  const [cancelRegistration] = useCancelParticipantMutation({
    ...MOVES_OTHERS,
    onCompleted: () => toast('Inscription annulée'),
  });
  const named = (title: string): Record<'title' | 'aria-label', string> => ({
    title,
    'aria-label': `${title}\u00a0: ${user.displayName}`,
  });

  return (
    <Flex>
      {event.viewerCan.manageRegistrations && registration.status !== 'CANCELLED' && (
        <DialogButton
          {...ICON_ONLY}
          {...named('Voir les détails')}
          dialog={(close) => (
            <ParticipantDetails
              name={user.displayName}
              eventId={event.id}
              registrationId={id}
              withHealth={event.viewerCan.readHealth}
              onClose={close}
            />
          )}
        >
          <IdCard />
        </DialogButton>
      )}
      {viewerCan.changeTier && event.tiers.some((other) => other.id !== tier?.id) && (
        <DialogButton
          {...ICON_ONLY}
          {...named('Changer de tarif')}
          dialog={(close) => <ChangeTierDialog event={event} registration={registration} onClose={close} />}
        >
          <Euro />
        </DialogButton>
      )}
      {viewerCan.cancel && (
        <ConfirmButton
          {...ICON_ONLY}
          {...named('Annuler l’inscription')}
          question="Annuler cette inscription&nbsp;?"
          consequence={`${user.displayName} perdra sa place ou son rang, ainsi que son personnage.`}
          confirmLabel="Annuler l’inscription"
          onConfirm={() => cancelRegistration({ variables: { id } })}
        >
          <UserX />
        </ConfirmButton>
      )}
    </Flex>
  );
}
