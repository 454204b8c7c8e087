import { MessageCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../../shared/layout/button-link';
import { useIsSignedIn } from '../../../shared/session/session';
import type { WriteToTeamLinkFragment } from './write-to-team-link.generated';

export function WriteToTeamLink({ event }: { event: WriteToTeamLinkFragment }): ReactNode {
  const { viewerCan } = event;
  // An admin who plays has the team's rights without being part of it.
  const runsEvent = (viewerCan.edit || viewerCan.readRegistrations) && !event.secretsWouldSpoilViewer;
  if (!useIsSignedIn() || runsEvent) return null;
  return (
    <ButtonLink to={`/user/messages?team=${event.id}`} variant="ghost">
      <MessageCircle />
      Écrire à l’équipe
    </ButtonLink>
  );
}
