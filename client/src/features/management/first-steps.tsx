import { use, type ReactNode } from 'react';
import { IsPanelOpen } from '../../shared/layout/is-panel-open';
import { Section } from '../../shared/layout/section';
import { TeamTasks } from './team-tasks';

/** Read again each time its tab opens, since the tasks get done in the other tabs. */
export default function FirstSteps({ eventId }: { eventId: string }): ReactNode {
  return (
    use(IsPanelOpen) && (
      <Section title="Pour commencer">
        <TeamTasks eventId={eventId} />
      </Section>
    )
  );
}
