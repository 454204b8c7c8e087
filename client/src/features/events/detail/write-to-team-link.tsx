import { MessageCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../../shared/layout/button-link';
import { useIsSignedIn } from '../../../shared/session/session';
import type { WriteToTeamLinkFragment } from './write-to-team-link.generated';

export function WriteToTeamLink({ event }: { event: WriteToTeamLinkFragment }): ReactNode {
  if (!useIsSignedIn() || event.viewerIsOnTeam) return null;
  return (
    <ButtonLink to={`/user/messages?team=${event.id}`} variant="ghost">
      <MessageCircle />
      Écrire à l’équipe
    </ButtonLink>
  );
}
