import { Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { alphabetically, matchesSearch } from '../../shared/format/text';
import { FilterButtons } from '../../shared/lists/filter-buttons';
import { PagedList } from '../../shared/lists/paged-list';
import { SearchBox } from '../../shared/lists/search-box';
import { useUrlChoice, useUrlSearch } from '../../shared/url/use-url-state';
import type { ArrivalFragment } from './check-in.generated';

interface Props {
  everyone: ArrivalFragment[];
  awaited: ArrivalFragment[];
  arrived: ArrivalFragment[];
  children: (person: ArrivalFragment) => ReactNode;
}

const EMPTY = { awaited: 'Plus personne n’est attendu.', arrived: 'Personne n’est encore arrivé.' };

/** Who is awaited and who came. A search looks at everyone, since people turn up without a seat. */
export function RollCall({ everyone, children, ...lists }: Props): ReactNode {
  const [search, setSearch] = useUrlSearch();
  const [list, setList] = useUrlChoice('list', ['awaited', 'arrived']);
  const shown = search ? everyone.filter(({ user }) => matchesSearch(user.displayName, search)) : lists[list];
  return (
    <Stack gap="4">
      <SearchBox label="Chercher un nom" value={search} onChange={setSearch} />
      {!search && (
        <FilterButtons
          label="Filtrer par arrivée"
          options={[
            { value: 'awaited', label: `Attendus (${lists.awaited.length})` },
            { value: 'arrived', label: `Arrivés (${lists.arrived.length})` },
          ]}
          value={list}
          onChange={setList}
        />
      )}
      <PagedList
        label="Personnes"
        items={[...shown].sort((a, b) => alphabetically(a.user.displayName, b.user.displayName))}
        empty={<Text color="fg.muted">{search ? 'Aucune inscription à ce nom.' : EMPTY[list]}</Text>}
      >
        {children}
      </PagedList>
    </Stack>
  );
}
