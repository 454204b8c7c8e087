import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { EventDirectory } from '../../features/admin-events/event-directory';
import { RequirePermission } from '../../shared/admin/require-permission';
import { ButtonLink } from '../../shared/layout/button-link';
import { Page } from '../../shared/layout/page';
import { useMay } from '../../shared/session/use-viewer';

export default function AdminEventsPage(): ReactNode {
  const may = useMay();
  return (
    <Page
      title="Gestion des événements"
      actions={
        may('events.create') && (
          <ButtonLink to="/admin/create-event">
            <Plus />
            Créer un événement
          </ButtonLink>
        )
      }
    >
      <RequirePermission name="events.moderate">
        <EventDirectory />
      </RequirePermission>
    </Page>
  );
}
