import { Link as TextLink, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { QueryResult } from '../../shared/feedback/query-result';
import { count, quote } from '../../shared/format/text';
import { SearchBox } from '../../shared/lists/search-box';
import { useDebounced } from '../../shared/lists/use-debounced';
import { useUrlSearch } from '../../shared/url/use-url-state';
import { useFindPeopleQuery } from './contacts.generated';
import { PersonCard } from './person-card';

const SHORTEST_SEARCH = 2;

export function FindPeople(): ReactNode {
  const [typed, setTyped] = useUrlSearch();
  // Usernames are shown after an @, so people type one.
  const search = useDebounced(typed.trim().replace(/^@/, ''));
  return (
    <Stack role="search" aria-label="Personnes" gap="3">
      <SearchBox label="Chercher un nom ou un pseudo" value={typed} onChange={setTyped} />
      <Text textStyle="sm" color="fg.muted">
        Un profil qui n’est pas public ne se trouve que par son pseudo exact. Le vôtre se choisit dans{' '}
        <TextLink asChild variant="underline" display="inline">
          <Link to="/user/profile">votre profil</Link>
        </TextLink>
        .
      </Text>
      {search.length >= SHORTEST_SEARCH && <Matches search={search} />}
    </Stack>
  );
}

function Matches({ search }: { search: string }): ReactNode {
  const query = useFindPeopleQuery({ variables: { search } });
  return (
    <QueryResult query={query} loadingLabel="Recherche…">
      {({ people }) => (
        <>
          <Text role="status" fontWeight="medium">
            {people.length === 0
              ? `Personne à ajouter pour ${quote(search)}.`
              : count(people.length, 'résultat')}
          </Text>
          <Stack as="ul" aria-label="Résultats" gap="2.5" _empty={{ display: 'none' }}>
            {people.map((person) => (
              <li key={person.id}>
                <PersonCard person={person} />
              </li>
            ))}
          </Stack>
        </>
      )}
    </QueryResult>
  );
}
