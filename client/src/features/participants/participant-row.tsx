import { Box, Flex, Text } from '@chakra-ui/react';
import { UserX } from 'lucide-react';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../../shared/dialogs/confirm-button';
import { toast } from '../../shared/feedback/toasts';
import { Panel } from '../../shared/layout/panel';
import { StatusBadge } from '../../shared/layout/status-badge';
import { UserAvatar } from '../../shared/people/user-avatar';
import { describeRegistration } from '../../shared/registration-status';
import { useCancelParticipantMutation, type ParticipantFragment } from './participant-row.generated';

export function ParticipantRow({ registration }: { registration: ParticipantFragment }): ReactNode {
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
          <Text fontWeight="semibold">{user.displayName}</Text>
          <Text color="fg.muted">{user.email}</Text>
        </Box>
        <StatusBadge {...describeRegistration(registration)} />
      </Flex>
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
    </Panel>
  );
}
