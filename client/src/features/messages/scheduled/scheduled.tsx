import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Desk } from '../desk';
import { Campaigns } from './campaigns';
import { PlannedList } from './planned-list';
import { Reminders } from './reminders';

export default function Scheduled({ desk }: { desk: Desk }): ReactNode {
  return (
    <Stack gap="8">
      <PlannedList
        desk={desk}
        name="waiting"
        title="Messages programmés"
        statuses={['SCHEDULED']}
        emptyText="Aucun message programmé. Choisissez une date, ou un nombre de jours avant l’événement, dans l’onglet Rédiger."
      />
      <PlannedList desk={desk} name="drafts" title="Brouillons" statuses={['DRAFT']} />
      <PlannedList
        desk={desk}
        name="unsent"
        title="Annulés ou non envoyés"
        statuses={['CANCELLED', 'SKIPPED']}
      />
      <Campaigns desk={desk} />
      {desk.eventId && <Reminders eventId={desk.eventId} timeZone={desk.timeZone} />}
    </Stack>
  );
}
