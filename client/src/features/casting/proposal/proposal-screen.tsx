import { Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { usePollWhile } from '../../../shared/api/use-poll-while';
import { Notice } from '../../../shared/feedback/notice';
import { QueryResult } from '../../../shared/feedback/query-result';
import { Section } from '../../../shared/layout/section';
import { proposalName } from '../wording';
import { DiscardButton } from './discard-button';
import { useCastProposalQuery, type ProposedCastFragment } from './proposal.generated';
import { Result } from './result';
import { Running } from './running';
import { SolveAgain } from './solve-again';

interface Props {
  eventId: string;
  id: string;
  /** Whether the address names it. */
  isChosen: boolean;
  repairs: ReactNode;
  picker: ReactNode;
}

export function ProposalScreen({ eventId, id, isChosen, repairs, picker }: Props): ReactNode {
  const query = useCastProposalQuery({ variables: { id } });
  const shown = (query.data ?? query.previousData)?.castProposal;
  usePollWhile(query, shown?.status === 'RUNNING');
  // The repairs give way to the work that may settle them.
  const isAtWork =
    !shown ||
    shown.status === 'RUNNING' ||
    (shown.result?.isEditable && (isChosen || shown.kind === 'RECAST'));
  return (
    <>
      {!isAtWork && repairs}
      {picker}
      <QueryResult query={query}>
        {({ castProposal: proposal }) => (
          <Section
            title={proposalName(proposal.number)}
            actions={['READY', 'FAILED'].includes(proposal.status) && <DiscardButton proposal={proposal} />}
          >
            <Body eventId={eventId} proposal={proposal} />
          </Section>
        )}
      </QueryResult>
    </>
  );
}

function Body({ eventId, proposal }: { eventId: string; proposal: ProposedCastFragment }): ReactNode {
  if (proposal.result) return <Result eventId={eventId} proposal={proposal} result={proposal.result} />;
  if (proposal.status !== 'FAILED') return <Running proposal={proposal} />;
  return (
    <>
      <Notice status="error" title="Le calcul n’a pas abouti.">
        {proposal.failure}
      </Notice>
      <Flex wrap="wrap">
        <SolveAgain eventId={eventId} proposal={proposal} isMain>
          Réessayer
        </SolveAgain>
      </Flex>
    </>
  );
}
