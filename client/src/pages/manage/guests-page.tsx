import type { ReactNode } from 'react';
import { Guests } from '../../features/invitations/guests';
import { ManageFrame } from './manage-frame';

export default function GuestsPage(): ReactNode {
  return (
    <ManageFrame title="Invités" needs="inviteGuests">
      {(event) => <Guests eventId={event.id} />}
    </ManageFrame>
  );
}
