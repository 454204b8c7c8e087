import type { ReactNode } from 'react';
import TeamIntrigues from '../intrigues/team-intrigues';
import { Entries } from './entries/entries';
import { WithStoryContent } from './with-story-content';

export default function ScenarioSection({ eventId }: { eventId: string }): ReactNode {
  return (
    <WithStoryContent eventId={eventId}>
      {(event) => (
        <>
          <TeamIntrigues eventId={eventId} />
          <Entries event={event} kind="KEY_EVENT" />
          <Entries event={event} kind="TWIST" />
        </>
      )}
    </WithStoryContent>
  );
}
