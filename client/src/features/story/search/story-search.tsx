import { Box, Icon, Stack, Text } from '@chakra-ui/react';
import { ChevronRight, Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../../shared/feedback/empty-state';
import { QueryResult } from '../../../shared/feedback/query-result';
import { LinkRow } from '../../../shared/layout/link-row';
import { Section } from '../../../shared/layout/section';
import { describeHits, SHORTEST_SEARCH } from '../../../shared/lists/describe-hits';
import { Highlighted } from '../../../shared/lists/highlighted';
import { SearchBox } from '../../../shared/lists/search-box';
import { useDebounced } from '../../../shared/lists/use-debounced';
import { useUrlSearch } from '../../../shared/url/use-url-state';
import { useSearchStoryQuery } from './story-search.generated';

export default function StorySearch({ eventId }: { eventId: string }): ReactNode {
  const [search, setSearch] = useUrlSearch();
  const text = useDebounced(search.trim());
  return (
    <Section title="Recherche">
      <SearchBox label="Rechercher dans toute l’histoire" value={search} onChange={setSearch} />
      {text.length < SHORTEST_SEARCH ? (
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
            {query.loading ? 'Recherche…' : describeHits(hits.length, variables.text)}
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
