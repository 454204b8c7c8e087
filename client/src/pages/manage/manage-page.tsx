import { useState, type ReactNode } from 'react';
import { AreaLinks } from '../../features/management/area-links';
import { EventLife } from '../../features/management/life/event-life';
import { JustDeleted } from '../../features/management/trash/just-deleted';
import type { TrashedEventFragment } from '../../features/management/trash/trash.generated';
import { TeamTasks } from '../../features/management/team-tasks';
import { Section } from '../../shared/layout/section';
import { ManageFrame } from './manage-frame';

export default function ManagePage(): ReactNode {
  const [deleted, setDeleted] = useState<TrashedEventFragment>();
  if (deleted) return <JustDeleted event={deleted} onRestored={() => setDeleted(undefined)} />;
  return (
    <ManageFrame title="Gestion" isHome>
      {(event) => (
        <>
          <Section title="À faire maintenant">
            <TeamTasks eventId={event.id} />
          </Section>
          <Section title="En coulisses">
            <AreaLinks event={event} />
          </Section>
          <EventLife event={event} onDeleted={setDeleted} />
        </>
      )}
    </ManageFrame>
  );
}
