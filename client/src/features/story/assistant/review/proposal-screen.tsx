import { Heading, Stack, Text } from '@chakra-ui/react';
import { useEffect, type ReactNode } from 'react';
import { usePollWhile } from '../../../../shared/api/use-poll-while';
import { QueryResult } from '../../../../shared/feedback/query-result';
import { PageTitle } from '../../../../shared/layout/page-title';
import { Interruption } from './progress/interruption';
import { Progress } from './progress/progress';
import { ProposalOrigin } from './proposal-origin';
import { useProposalScreenQuery } from './proposal-screen.generated';
import { Review } from './review';

interface Props {
  eventId: string;
  id: string;
  wayBack: string;
}

/** Follows a proposal while it is written, then opens its review. */
export function ProposalScreen({ eventId, id, wayBack }: Props): ReactNode {
  const query = useProposalScreenQuery({ variables: { id }, notifyOnNetworkStatusChange: false });
  const isRunning = (query.data ?? query.previousData)?.proposal.status === 'RUNNING';
  usePollWhile(query, isRunning);
  // What follows the progress is read from its top.
  useEffect(() => (isRunning ? () => scrollTo(0, 0) : undefined), [isRunning]);
  return (
    <QueryResult query={query}>
      {({ proposal }) => (
        <Stack gap="5">
          <PageTitle>{proposal.label}</PageTitle>
          <Stack gap="1.5">
            <Heading as="h1" size={{ base: '2xl', md: '4xl' }}>
              {proposal.label}
            </Heading>
            <ProposalOrigin proposal={proposal} />
            <Text role="status" srOnly>
              {proposal.status === 'READY' && 'L’écriture est terminée.'}
            </Text>
          </Stack>
          {proposal.status === 'RUNNING' ? (
            <Progress proposal={proposal} />
          ) : (
            <>
              {proposal.status !== 'READY' && <Interruption proposal={proposal} />}
              <Review eventId={eventId} id={id} wayBack={wayBack} isWhole={proposal.status === 'READY'} />
            </>
          )}
        </Stack>
      )}
    </QueryResult>
  );
}
