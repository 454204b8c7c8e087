import { useState, type ReactNode } from 'react';
import { matchesSearch } from '../../../shared/format/text';
import { FilterButtons } from '../../../shared/lists/filter-buttons';
import { PagedList } from '../../../shared/lists/paged-list';
import { SearchBox } from '../../../shared/lists/search-box';
import { useUrlChoice, useUrlSearch } from '../../../shared/url/use-url-state';
import type { Offer } from '../form/offers';
import { NoMatch } from '../no-match';
import { LinkDialog } from './link-dialog';
import { FILTERS, PLAYER_FILTERS } from './player-filters';
import { PlayerWishes } from './player-wishes';
import type { TypedNameFragment, WishingPlayerFragment } from './team-wishes.generated';
import { WishesDialog } from './wishes-dialog';

interface Props {
  players: WishingPlayerFragment[];
  offers: Offer[];
  offeredThemes: string[];
}

export function PlayerList({ players, ...catalogue }: Props): ReactNode {
  const [search, setSearch] = useUrlSearch();
  const [filter, setFilter] = useUrlChoice('wishes', FILTERS);
  // Held above the rows: one may leave the filter while its dialog is open.
  const [opened, setOpened] = useState<{ id: string; person?: TypedNameFragment }>();
  const edited = players.find(({ id }) => id === opened?.id);
  const close = (): void => setOpened(undefined);
  const found = players.filter(({ name, tierName }) => matchesSearch(`${name} ${tierName ?? ''}`, search));
  const options = FILTERS.map((value) => {
    const { label, keeps } = PLAYER_FILTERS[value];
    return { value, label: `${label} (${found.filter(keeps).length})` };
  });

  return (
    <>
      <SearchBox label="Rechercher une personne" value={search} onChange={setSearch} />
      <FilterButtons label="Filtrer les vœux" options={options} value={filter} onChange={setFilter} />
      <PagedList label="Vœux" items={found.filter(PLAYER_FILTERS[filter].keeps)} empty={<NoMatch />}>
        {(player) => (
          <PlayerWishes
            player={player}
            onEdit={() => setOpened({ id: player.id })}
            onLink={(person) => setOpened({ id: player.id, person })}
          />
        )}
      </PagedList>
      {edited &&
        (opened?.person ? (
          <LinkDialog player={edited} person={opened.person} players={players} onClose={close} />
        ) : (
          <WishesDialog player={edited} {...catalogue} onClose={close} />
        ))}
    </>
  );
}
