import { Button, Flex } from '@chakra-ui/react';
import { MailOpen, UserCog } from 'lucide-react';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../../shared/dialogs/confirm-button';
import { FailureNotice } from '../../shared/feedback/notice';
import { formatDeviceDay } from '../../shared/format/device-day';
import { Detail, Details } from '../../shared/layout/details';
import { Topic } from '../../shared/layout/topic';
import { TEAM_ROLES } from '../../shared/people/team-roles';
import type { InvitationCardFragment } from './my-invitations.generated';
import { useAnswers } from './use-answers';

export function InvitationCard({ invitation }: { invitation: InvitationCardFragment }): ReactNode {
  const { eventTitle, role, inviter, expiresAt } = invitation;
  const { accept, decline } = useAnswers(invitation);
  const purpose = role ? 'rejoindre son équipe' : 'découvrir cet événement';
  return (
    <Topic
      icon={role ? UserCog : MailOpen}
      title={eventTitle}
      lead={`${inviter.displayName} vous invite à ${purpose}. Vous pouvez répondre jusqu’au ${formatDeviceDay(expiresAt)}.`}
    >
      {role && (
        <Details>
          <Detail label={TEAM_ROLES[role].label}>{TEAM_ROLES[role].hint}</Detail>
        </Details>
      )}
      <FailureNotice failure={accept.failure} />
      <Flex gap="3" justify="end">
        <ConfirmButton
          variant="outline"
          colorPalette="gray"
          question="Décliner cette invitation&nbsp;?"
          consequence="Il en faudra une nouvelle si vous changez d’avis."
          confirmLabel="Décliner"
          onConfirm={decline}
        >
          Décliner
        </ConfirmButton>
        <Button
          flexGrow={{ base: 1, md: 0 }}
          loading={accept.isRunning}
          loadingText="Accepter"
          onClick={accept.run}
        >
          Accepter
        </Button>
      </Flex>
    </Topic>
  );
}
