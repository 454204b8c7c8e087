import type { ReactNode } from 'react';
import { OptionCatalogue } from '../../features/options/catalogue/catalogue';
import { Ticketing } from '../../features/ticketing/ticketing';
import { ManageFrame } from './manage-frame';

export default function TicketsPage(): ReactNode {
  return (
    <ManageFrame title="Inscriptions et tarifs" needs="manageRegistrations">
      {(event) => (
        <Ticketing eventId={event.id}>
          <OptionCatalogue eventId={event.id} />
        </Ticketing>
      )}
    </ManageFrame>
  );
}
