import type { ReactNode } from 'react';
import Scenario from '../intrigues/scenario';
import { Entries } from './entries/entries';
import { WithStoryContent } from './with-story-content';

export default function ScenarioSection({ eventId }: { eventId: string }): ReactNode {
  return (
    <WithStoryContent eventId={eventId}>
      {(event) => (
        <>
          <Scenario eventId={eventId} />
          <Entries event={event} kind="KEY_EVENT" />
          <Entries event={event} kind="TWIST" />
        </>
      )}
    </WithStoryContent>
  );
}
