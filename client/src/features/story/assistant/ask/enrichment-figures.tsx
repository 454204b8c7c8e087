import { Flex, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { QueryResult } from '../../../../shared/feedback/query-result';
import { formatDayAndTime } from '../../../../shared/format/dates';
import { Detail } from '../../../../shared/layout/details';
import { Meter } from '../../completeness/meter';
import { useEnrichmentFiguresQuery } from './enrichment.generated';

export function EnrichmentFigures({ eventId }: { eventId: string }): ReactNode {
  // The enrichment card, on the same screen, keeps them fresh.
  const query = useEnrichmentFiguresQuery({ variables: { eventId }, fetchPolicy: 'cache-first' });
  return (
    <QueryResult query={query}>
      {({ event }) => {
        if (!event) return null;
        const { enrichmentScore, lastGeneratedAt, generatedCharacterCount } = event.ultimateAIContent;
        return (
          <Stack gap="3" pt="4" mt="-4" borderTopWidth="1px">
            <Meter label="Score d’enrichissement" percent={enrichmentScore ?? 0} color="accent" />
            <Flex as="dl" columnGap="8" rowGap="3" wrap="wrap" textStyle="sm">
              <Detail label="Dernière génération">
                {lastGeneratedAt
                  ? formatDayAndTime(lastGeneratedAt, event.timeZone)
                  : 'Aucune pour l’instant'}
              </Detail>
              <Detail label="Personnages générés">{generatedCharacterCount}</Detail>
            </Flex>
          </Stack>
        );
      }}
    </QueryResult>
  );
}
