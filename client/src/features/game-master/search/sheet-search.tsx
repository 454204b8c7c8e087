import { Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { QueryResult } from '../../../shared/feedback/query-result';
import { matchesSearch } from '../../../shared/format/text';
import { describeHits, SHORTEST_SEARCH } from '../../../shared/lists/describe-hits';
import { Highlighted } from '../../../shared/lists/highlighted';
import { SearchBox } from '../../../shared/lists/search-box';
import { useDebounced } from '../../../shared/lists/use-debounced';
import { useUrlSearch } from '../../../shared/url/use-url-state';
import { playersOf } from '../players-of';
import type { RunCastFragment } from '../roles.generated';
import { ResultRow } from './result-row';
import { RoleList } from './role-list';
import { useRunSearchQuery, type RunHitFragment } from './search.generated';
import { useRoleLink } from './use-opened-role';

export function SheetSearch({ event: { id, characters } }: { event: RunCastFragment }): ReactNode {
  const [search, setSearch] = useUrlSearch();
  const text = useDebounced(search.trim());
  return (
    <Stack gap="3">
      <SearchBox label="Chercher dans les fiches" value={search} onChange={setSearch} />
      {text.length < SHORTEST_SEARCH ? (
        <>
          <Text textStyle="sm" color="fg.muted">
            {characters.length > 0
              ? 'Cherchez un mot, un secret ou le nom d’une personne, ou ouvrez une fiche.'
              : 'Les fiches paraîtront ici dès que des personnages seront écrits.'}
          </Text>
          <RoleList roles={characters} />
        </>
      ) : (
        <>
          {/* The story does not know who plays it. */}
          <RoleList
            roles={characters.filter((role) => playersOf(role).some((name) => matchesSearch(name, text)))}
          />
          <Hits eventId={id} text={text} />
        </>
      )}
    </Stack>
  );
}

const sheetsFirst = (hits: RunHitFragment[]): RunHitFragment[] =>
  [...hits].sort((one, other) => Number(!one.characterId) - Number(!other.characterId));

function Hits(variables: { eventId: string; text: string }): ReactNode {
  const query = useRunSearchQuery({ variables });
  const linkTo = useRoleLink();
  return (
    <QueryResult query={query}>
      {({ searchStory: hits }) => (
        <Stack gap="2" aria-busy={query.loading}>
          <Text role="status" textStyle="sm" color="fg.muted">
            {query.loading ? 'Recherche…' : describeHits(hits.length, variables.text)}
          </Text>
          <Stack as="ul" aria-label="Résultats" gap="2" _empty={{ display: 'none' }}>
            {sheetsFirst(hits).map(({ title, label, excerpt, path, characterId }, index) => (
              <ResultRow
                key={index}
                link={characterId ? linkTo(characterId) : { to: path }}
                title={title}
                detail={characterId ? label : `${label} · à lire dans l’atelier`}
              >
                {excerpt !== title && <Highlighted text={excerpt} search={variables.text} />}
              </ResultRow>
            ))}
          </Stack>
        </Stack>
      )}
    </QueryResult>
  );
}
