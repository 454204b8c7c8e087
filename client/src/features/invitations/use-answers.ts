import { useNavigate } from 'react-router-dom';
import { forgetEvent } from '../../shared/api/forget-event';
import { useAction, type Action } from '../../shared/api/use-action';
import { toast } from '../../shared/feedback/toasts';
import { ViewerDocument } from '../../shared/session/viewer.generated';
import {
  useAcceptInvitationMutation,
  useDeclineInvitationMutation,
  type InvitationCardFragment,
} from './my-invitations.generated';

export function useAnswers(invitation: InvitationCardFragment): {
  accept: Action;
  decline: () => Promise<void>;
} {
  const { id, role } = invitation;
  const navigate = useNavigate();
  // Joining a team as an organizer also gives the right to create events.
  const [acceptInvitation, { client }] = useAcceptInvitationMutation({ refetchQueries: [ViewerDocument] });
  const [declineInvitation] = useDeclineInvitationMutation();
  const cacheId = client.cache.identify(invitation);

  const accept = useAction(async () => {
    const { data } = await acceptInvitation({ variables: { id } });
    if (!data) return;
    const eventId = data.acceptInvitation.id;
    forgetEvent(client.cache, eventId);
    client.cache.evict({ id: cacheId, broadcast: false });
    toast('Invitation acceptée');
    await navigate(role ? `/events/${eventId}/manage` : `/events/${eventId}`);
  });

  async function decline(): Promise<void> {
    await declineInvitation({ variables: { id } });
    client.cache.evict({ id: cacheId });
    toast('Invitation déclinée');
  }

  return { accept, decline };
}
