import { Stack, Text } from '@chakra-ui/react';
import { UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../../shared/dialogs/dialog-button';
import { QueryResult } from '../../shared/feedback/query-result';
import { Section } from '../../shared/layout/section';
import { InviteDialog } from './invite-dialog';
import { MemberRow } from './member-row';
import { PersonRow } from './person-row';
import { RoleGuide } from './role-guide';
import { TeamInvitations } from './team-invitations';
import { useTeamQuery, type TeamEventFragment } from './team.generated';

export function Team({ event }: { event: TeamEventFragment }): ReactNode {
  return (
    <>
      {/* A new owner changes the list, and what the viewer may read of it: it is asked for afresh. */}
      <Roster key={event.organizer.id} event={event} />
      <RoleGuide />
    </>
  );
}

function Roster({ event }: { event: TeamEventFragment }): ReactNode {
  const { id: eventId, organizer, viewerCan } = event;
  const query = useTeamQuery({ variables: { eventId, isOwner: viewerCan.own }, fetchPolicy: 'network-only' });
  const invite = viewerCan.own && (
    <DialogButton dialog={(close) => <InviteDialog eventId={eventId} onClose={close} />}>
      <UserPlus />
      Inviter un membre
    </DialogButton>
  );
  return (
    <QueryResult query={query}>
      {(data) => (
        <>
          <Section title="Équipe" actions={invite}>
            <Stack as="ul" aria-label="Membres de l’équipe" gap="2.5">
              <PersonRow user={organizer} standing="Propriétaire" />
              {data.event?.team?.map((member) => (
                <MemberRow key={member.id} event={event} member={member} />
              ))}
            </Stack>
            {data.event?.team?.length === 0 && (
              <Text textStyle="sm" color="fg.muted">
                Un jeu se monte mieux à plusieurs&nbsp;: invitez un organisateur ou un maître du jeu.
              </Text>
            )}
          </Section>
          <TeamInvitations eventId={eventId} invitations={data.event?.teamInvitations ?? []} />
        </>
      )}
    </QueryResult>
  );
}
