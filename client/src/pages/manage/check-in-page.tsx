import type { ReactNode } from 'react';
import { CheckIn } from '../../features/check-in/check-in';
import { ManageFrame } from './manage-frame';

export default function CheckInPage(): ReactNode {
  return (
    <ManageFrame title="Pointage" needs="readRegistrations">
      {(event) => <CheckIn eventId={event.id} />}
    </ManageFrame>
  );
}
