import type { ReactNode } from 'react';
import Messages from '../../features/messages/messages';
import { DeskPicker } from '../../features/messages/picker/desk-picker';
import { Page } from '../../shared/layout/page';

export default function AdminCommunicationsPage(): ReactNode {
  return (
    <Page
      title="Communications"
      lead="Les messages de la plateforme, et ceux de chaque événement."
      maxW="5xl"
    >
      <DeskPicker>{(eventId) => <Messages eventId={eventId} />}</DeskPicker>
    </Page>
  );
}
