import { History } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useLocation, useParams } from 'react-router-dom';
import { ProposalScreen } from '../../features/story/assistant/review/proposal-screen';
import { ButtonLink } from '../../shared/layout/button-link';
import { QUIET } from '../../shared/layout/quiet-button';
import { useEventId } from '../../shared/url/use-event-id';
import { WritersOnly } from './writers-only';

export default function ProposalPage(): ReactNode {
  const eventId = useEventId();
  const { proposalId = '' } = useParams();
  const state = useLocation().state as { from?: string } | null;
  // Opening another stage drops the router's state.
  const [wayBack] = useState(state?.from ?? `/events/${eventId}?tab=ultimate-ai`);
  return (
    <WritersOnly
      wayBack={wayBack}
      aside={
        <ButtonLink {...QUIET} to={`/events/${eventId}/proposals`}>
          <History />
          Propositions
        </ButtonLink>
      }
    >
      <ProposalScreen eventId={eventId} id={proposalId} wayBack={wayBack} />
    </WritersOnly>
  );
}
