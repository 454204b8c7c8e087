import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { usePollWhile } from '../../../../shared/api/use-poll-while';
import { QueryResult } from '../../../../shared/feedback/query-result';
import { count } from '../../../../shared/format/text';
import { ButtonLink } from '../../../../shared/layout/button-link';
import { useOpenProposalsQuery } from './open-proposals.generated';
import { ProposalRow } from './proposal-row';

/** More would fill a phone's screen. */
const MOST_SHOWN = 3;

/** The proposals that are being written, or wait for someone. Only for those who write the story. */
export function OpenProposals({ eventId }: { eventId: string }): ReactNode {
  const query = useOpenProposalsQuery({ variables: { eventId } });
  const proposals = (query.data ?? query.previousData)?.event?.ultimateAIContent.openProposals ?? [];
  const isWriting = proposals.some(({ status }) => status === 'RUNNING');
  usePollWhile(query, isWriting);
  const others = proposals.length - MOST_SHOWN;
  if (proposals.length === 0 && !query.error) return null;

  return (
    <QueryResult query={query}>
      {() => (
        <Stack as="ul" aria-label="Propositions en attente" gap="2">
          {proposals.slice(0, MOST_SHOWN).map((proposal) => (
            <li key={proposal.id}>
              <ProposalRow eventId={eventId} proposal={proposal} />
            </li>
          ))}
          {others > 0 && (
            <li>
              <ButtonLink to={`/events/${eventId}/proposals`} variant="plain">
                Et {count(others, 'autre')} en attente
              </ButtonLink>
            </li>
          )}
        </Stack>
      )}
    </QueryResult>
  );
}
