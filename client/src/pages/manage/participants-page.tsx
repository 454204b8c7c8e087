import type { ReactNode } from 'react';
import Participants from '../../features/participants/participants';
import { ManageFrame } from './manage-frame';

export default function ParticipantsPage(): ReactNode {
  return (
    <ManageFrame title="Participants" needs="readRegistrations">
      {(event) => <Participants event={event} />}
    </ManageFrame>
  );
}
