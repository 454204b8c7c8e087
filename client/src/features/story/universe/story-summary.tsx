import { Box, Grid, Text } from '@chakra-ui/react';
import { ChevronRight, Drama, Mail, ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { QueryResult } from '../../../shared/feedback/query-result';
import { count } from '../../../shared/format/text';
import { LinkRow } from '../../../shared/layout/link-row';
import { Section } from '../../../shared/layout/section';
import { EnrichmentScore } from './enrichment-score';
import { useStorySummaryQuery } from './story-summary.generated';

interface Props {
  eventId: string;
  readsMessages: boolean;
}

/** How far the writing has come, for the team. It gives counts only, so it spoils nothing. */
export default function StorySummary(variables: Props): ReactNode {
  const query = useStorySummaryQuery({ variables });
  return (
    <QueryResult query={query}>
      {({ event }) => {
        if (!event) return null;
        const parts = [
          { tab: 'characters', icon: Drama, items: event.characters, one: 'personnage' },
          { tab: 'scenario', icon: ScrollText, items: event.intrigues, one: 'intrigue' },
          { tab: 'communications', icon: Mail, items: event.communications, one: 'message' },
        ];
        return (
          <Section title="Contenu de l’événement">
            <EnrichmentScore score={event.ultimateAIContent.enrichmentScore ?? 0} />
            <Grid gap="2" templateColumns="repeat(auto-fit, minmax(12rem, 1fr))">
              {parts.map(
                ({ tab, icon: Icon, items, one }) =>
                  items && (
                    <LinkRow key={tab} to={`?tab=${tab}`}>
                      <Box color="accent.fg">
                        <Icon size={20} />
                      </Box>
                      <Text flex="1" fontWeight="medium">
                        {count(items.length, one)}
                      </Text>
                      <ChevronRight size={18} />
                    </LinkRow>
                  ),
              )}
            </Grid>
          </Section>
        );
      }}
    </QueryResult>
  );
}
