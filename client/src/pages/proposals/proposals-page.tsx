import type { ReactNode } from 'react';
import { ProposalList } from '../../features/story/assistant/review/proposal-list';
import { Page } from '../../shared/layout/page';
import { useEventId } from '../../shared/url/use-event-id';
import { WritersOnly } from './writers-only';

export default function ProposalsPage(): ReactNode {
  const eventId = useEventId();
  return (
    <WritersOnly wayBack={`/events/${eventId}?tab=ultimate-ai`}>
      <div>
        <Page title="Propositions" lead="Tout ce qui a été demandé à l’assistant pour cet événement.">
          <ProposalList eventId={eventId} />
        </Page>
      </div>
    </WritersOnly>
  );
}
