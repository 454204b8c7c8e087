import { Box, Icon, Stack, Text } from '@chakra-ui/react';
import { ChevronRight, Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../../shared/feedback/empty-state';
import { QueryResult } from '../../../shared/feedback/query-result';
import { count, quote } from '../../../shared/format/text';
import { LinkRow } from '../../../shared/layout/link-row';
import { Section } from '../../../shared/layout/section';
import { Highlighted } from '../../../shared/lists/highlighted';
import { SearchBox } from '../../../shared/lists/search-box';
import { useDebounced } from '../../../shared/lists/use-debounced';
import { useUrlSearch } from '../../../shared/url/use-url-state';
import { useSearchStoryQuery } from './story-search.generated';

const SHORTEST = 2;
const MOST_HITS = 50;

export default function StorySearch({ eventId }: { eventId: string }): ReactNode {
  const [search, setSearch] = useUrlSearch();
  const text = useDebounced(search.trim());
  return (
    <Section title="Recherche">
      <SearchBox label="Rechercher dans toute l’histoire" value={search} onChange={setSearch} />
      {text.length < SHORTEST ? (
        <EmptyState
          icon={Search}
          title="Où en parle-t-on&nbsp;?"
          description="Saisissez au moins deux lettres. Tous les noms et tous les textes sont parcourus, secrets compris, sans tenir compte des accents."
        />
      ) : (
        <Hits eventId={eventId} text={text} />
      )}
    </Section>
  );
}

function Hits(variables: { eventId: string; text: string }): ReactNode {
  const query = useSearchStoryQuery({ variables });
  return (
    <QueryResult query={query}>
      {({ searchStory: hits }) => (
        <Stack gap="2.5" aria-busy={query.loading}>
          <Text role="status" textStyle="sm" color="fg.muted">
            {query.loading ? 'Recherche…' : summarize(hits.length, variables.text)}
          </Text>
          <Stack as="ul" aria-label="Résultats" gap="2.5" _empty={{ display: 'none' }}>
            {hits.map(({ title, label, excerpt, path }, index) => (
              <li key={index}>
                <LinkRow to={path}>
                  <Box flex="1" minW="0" textStyle="sm">
                    <Text fontFamily="heading" fontWeight="semibold" textStyle="md">
                      {title}
                    </Text>
                    <Text color="fg.muted">{label}</Text>
                    <Text mt="1">
                      <Highlighted text={excerpt} search={variables.text} />
                    </Text>
                  </Box>
                  <Icon as={ChevronRight} color="fg.muted" />
                </LinkRow>
              </li>
            ))}
          </Stack>
        </Stack>
      )}
    </QueryResult>
  );
}

function summarize(total: number, text: string): string {
  if (total === 0) return `Aucun texte ne contient ${quote(text)}. Essayez un mot plus court.`;
  if (total < MOST_HITS) return count(total, 'résultat');
  return `Voici les ${MOST_HITS} premiers résultats. Précisez votre recherche pour voir les autres.`;
}
