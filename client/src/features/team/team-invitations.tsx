import { Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Section } from '../../shared/layout/section';
import { InvitationRow } from '../../shared/people/invitation-row';
import { describeStanding } from './member-values';
import { Notes } from './notes';
import {
  useInviteTeamMemberMutation,
  useRevokeTeamInvitationMutation,
  type SentTeamInvitationFragment,
} from './team-invitations.generated';

interface Props {
  eventId: string;
  invitations: SentTeamInvitationFragment[];
}

export function TeamInvitations({ eventId, invitations }: Props): ReactNode {
  const [invite] = useInviteTeamMemberMutation();
  const [revoke] = useRevokeTeamInvitationMutation();
  if (invitations.length === 0) return null;
  return (
    <Section title="Invitations envoyées">
      <Stack as="ul" gap="2.5">
        {invitations.map((invitation) => {
          const { id, email, role, areas, notes } = invitation;
          return (
            <li key={email}>
              <InvitationRow
                invitation={invitation}
                consequence={`${email} ne pourra plus rejoindre l’équipe.`}
                onResend={() => invite({ variables: { eventId, email, input: { role, areas, notes } } })}
                onRevoke={() => revoke({ variables: { id } })}
              >
                <Text color="fg.muted">{describeStanding(invitation)}</Text>
                <Notes notes={notes} />
              </InvitationRow>
            </li>
          );
        })}
      </Stack>
    </Section>
  );
}
