import type { ReactNode } from 'react';
import { CheckIn } from '../../features/check-in/check-in';
import { TakeAlong } from '../../features/offline/take-along';
import { ManageFrame } from './manage-frame';

export default function CheckInPage(): ReactNode {
  return (
    <ManageFrame title="Pointage" needs="readRegistrations">
      {(event) => (
        <>
          <TakeAlong eventId={event.id} />
          <CheckIn eventId={event.id} />
        </>
      )}
    </ManageFrame>
  );
}
