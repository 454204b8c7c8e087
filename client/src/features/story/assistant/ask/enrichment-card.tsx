import type { TypedDocumentNode } from '@apollo/client';
import { skipToken, useQuery } from '@apollo/client/react';
import { Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { QueryResult } from '../../../../shared/feedback/query-result';
import { Panel } from '../../../../shared/layout/panel';
import { Section } from '../../../../shared/layout/section';
import { Counts } from '../../counts';
import { OpenProposals } from '../review/open-proposals';
import { AskButton } from './ask-button';
import {
  EnrichmentDocument,
  type EnrichmentQuery,
  type EnrichmentQueryVariables,
} from './enrichment.generated';
import { hasStory } from './has-story';
import { ProposalsLink } from './proposals-link';

const enrichment: TypedDocumentNode<EnrichmentQuery, EnrichmentQueryVariables> = EnrichmentDocument;

interface Props {
  eventId: string;
  withMessages: boolean;
  /** Nothing is read before. */
  wasSeen: boolean;
}

export default function EnrichmentCard({ eventId, withMessages, wasSeen }: Props): ReactNode {
  const query = useQuery(enrichment, wasSeen ? { variables: { eventId, withMessages } } : skipToken);
  const improves = hasStory((query.data ?? query.previousData)?.event?.ultimateAIContent);
  return (
    <Panel borderColor="accent.border">
      <Section title="Enrichissement IA">
        <Text color="fg.muted">
          {improves
            ? 'Ultimate AI peut combler les manques de votre histoire, et donner du jeu à qui en a le moins. Vous gardez ce qui vous plaît.'
            : 'Ultimate AI propose un univers, des personnages, des intrigues et un déroulé. Vous gardez ce qui vous plaît.'}
        </Text>
        {wasSeen && <OpenProposals eventId={eventId} />}
        <Flex gap="2" direction={{ base: 'column', sm: 'row' }} wrap="wrap">
          <AskButton eventId={eventId} task="ENRICH" variant="solid">
            {improves ? 'Améliorer avec IA' : 'Enrichir l’événement'}
          </AskButton>
          <ProposalsLink eventId={eventId} />
        </Flex>
        {wasSeen && (
          <QueryResult query={query}>
            {({ event }) =>
              event && (
                <Counts
                  counts={{
                    Personnages: event.characters.length,
                    Intrigues: event.intrigues?.length ?? 0,
                    Phases: event.phases?.length ?? 0,
                    ...(event.messageTemplates && {
                      Communications: event.messageTemplates.length + (event.reminders?.length ?? 0),
                    }),
                  }}
                />
              )
            }
          </QueryResult>
        )}
      </Section>
    </Panel>
  );
}
