import { Box, Flex, Text } from '@chakra-ui/react';
import { IdCard, UserX } from 'lucide-react';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../../shared/dialogs/confirm-button';
import { DialogButton } from '../../shared/dialogs/dialog-button';
import { toast } from '../../shared/feedback/toasts';
import { Panel } from '../../shared/layout/panel';
import { StatusBadge } from '../../shared/layout/status-badge';
import { UserAvatar } from '../../shared/people/user-avatar';
import { describeRegistration } from '../../shared/registration-status';
import { ParticipantDetails } from './participant-details';
import { useCancelParticipantMutation, type ParticipantFragment } from './participant-row.generated';
import type { ParticipantsEventFragment } from './participants.generated';

interface Props {
  event: ParticipantsEventFragment;
  registration: ParticipantFragment;
}

export function ParticipantRow({ event, registration }: Props): ReactNode {
  const { id, user, viewerCan } = registration;
  const [cancelRegistration] = useCancelParticipantMutation({
    // A freed seat also moves the waiting list, the counters and the cast.
    refetchQueries: 'active',
    onCompleted: () => toast('Inscription annulée'),
  });

  return (
    <Panel
      flexDirection="row"
      alignItems="center"
      gap="3"
      p={{ base: '2', md: '2' }}
      ps={{ base: '3', md: '3' }}
    >
      <UserAvatar user={user} />
      <Flex flex="1" minW="0" columnGap="3" rowGap="1" align="center" justify="space-between" wrap="wrap">
        <Box minW="0" textStyle="sm">
          <Text fontWeight="semibold">
            {user.displayName}
            {user.username && (
              <Text as="span" fontWeight="normal" color="fg.muted">{` @${user.username}`}</Text>
            )}
          </Text>
          <Text color="fg.muted">{user.email}</Text>
        </Box>
        <StatusBadge {...describeRegistration(registration)} />
      </Flex>
      <Flex>
        {event.viewerCan.manageRegistrations && registration.status !== 'CANCELLED' && (
          <DialogButton
            aria-label={`Voir les détails\u00a0: ${user.displayName}`}
            title="Voir les détails"
            variant="ghost"
            colorPalette="gray"
            px="0"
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
        {viewerCan.cancel && (
          <ConfirmButton
            aria-label={`Annuler l’inscription\u00a0: ${user.displayName}`}
            title="Annuler l’inscription"
            variant="ghost"
            colorPalette="gray"
            px="0"
            question="Annuler cette inscription&nbsp;?"
            consequence={`${user.displayName} perdra sa place ou son rang, ainsi que son personnage.`}
            confirmLabel="Annuler l’inscription"
            onConfirm={() => cancelRegistration({ variables: { id } })}
          >
            <UserX />
          </ConfirmButton>
        )}
      </Flex>
    </Panel>
  );
}
