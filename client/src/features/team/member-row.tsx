import type { ReactNode } from 'react';
import { useViewer } from '../../shared/session/use-viewer';
import { LeaveButton } from './leave-button';
import { MemberActions } from './member-actions';
import { describeStanding } from './member-values';
import { PersonRow } from './person-row';
import type { MemberFragment, TeamEventFragment } from './team.generated';

export function MemberRow({
  event,
  member,
}: {
  event: TeamEventFragment;
  member: MemberFragment;
}): ReactNode {
  const isViewer = useViewer()?.me?.id === member.user.id;
  return (
    <PersonRow user={member.user} standing={describeStanding(member)} notes={member.notes}>
      {event.viewerCan.own ? (
        <MemberActions event={event} member={member} />
      ) : (
        isViewer && <LeaveButton eventId={event.id} memberId={member.id} />
      )}
    </PersonRow>
  );
}
