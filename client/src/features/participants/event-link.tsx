import type { ReactNode } from 'react';
import { CopyButton } from '../../shared/copy-button';
import { ButtonLink } from '../../shared/layout/button-link';
import type { ParticipantsEventFragment } from './participants.generated';

/** What lets people register by themselves: the link, or an invitation where the link opens for nobody. */
export function EventLink({ event }: { event: ParticipantsEventFragment }): ReactNode {
  const path = `/events/${event.id}`;
  if (event.visibility !== 'PRIVATE')
    return (
      <CopyButton text={location.origin + path} confirmation="Lien copié&nbsp;!">
        Copier le lien d’inscription
      </CopyButton>
    );
  return (
    event.viewerCan.inviteGuests && (
      <ButtonLink to={`${path}/manage/guests`} variant="outline">
        Les inviter à s’inscrire
      </ButtonLink>
    )
  );
}
