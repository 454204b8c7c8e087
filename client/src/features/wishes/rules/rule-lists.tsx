import { Drama } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../../shared/feedback/empty-state';
import { matchesSearch } from '../../../shared/format/text';
import { ButtonLink } from '../../../shared/layout/button-link';
import { FilterButtons } from '../../../shared/lists/filter-buttons';
import { PagedList } from '../../../shared/lists/paged-list';
import { SearchBox } from '../../../shared/lists/search-box';
import { useUrlChoice, useUrlSearch } from '../../../shared/url/use-url-state';
import { Hint } from '../hint';
import { NoMatch } from '../no-match';
import { NoPlayers } from '../no-players';
import type { RuledPlayerFragment, RuledRoleFragment } from './casting-rules.generated';
import { PlayerRules } from './player-rules';
import { RoleRules } from './role-rules';

interface Props {
  eventId: string;
  roles: RuledRoleFragment[];
  players: RuledPlayerFragment[];
}

export function RuleLists({ eventId, roles, players }: Props): ReactNode {
  const [list, setList] = useUrlChoice('rules', ['characters', 'players']);
  const [search, setSearch] = useUrlSearch();
  const characters = roles.map((role) => ({ ...role.character, role }));
  const foundCharacters = characters.filter(({ name }) => matchesSearch(name, search));
  const foundPlayers = players.filter(({ name, tierName }) =>
    matchesSearch(`${name} ${tierName ?? ''}`, search),
  );
  const noCharacters = (
    <EmptyState
      icon={Drama}
      title="Aucun personnage"
      description="Créez les personnages avant de les distribuer."
    >
      <ButtonLink to={`/events/${eventId}/characters`}>Écrire les personnages</ButtonLink>
    </EmptyState>
  );

  return (
    <>
      <SearchBox label="Rechercher un nom" value={search} onChange={setSearch} />
      <FilterButtons
        label="Règles à afficher"
        options={[
          { value: 'characters', label: `Personnages (${foundCharacters.length})` },
          { value: 'players', label: `Participants (${foundPlayers.length})` },
        ]}
        value={list}
        onChange={setList}
      />
      {list === 'players' && players.some(({ isMinor }) => isMinor === null) && (
        <Hint>Une personne d’âge inconnu compte comme adulte.</Hint>
      )}
      {list === 'characters' ? (
        <PagedList
          label="Règles des personnages"
          items={foundCharacters}
          empty={roles.length > 0 ? <NoMatch /> : noCharacters}
        >
          {({ role }) => <RoleRules role={role} />}
        </PagedList>
      ) : (
        <PagedList
          label="Règles des participants"
          items={foundPlayers}
          empty={players.length > 0 ? <NoMatch /> : <NoPlayers />}
        >
          {(player) => <PlayerRules player={player} players={players} characters={characters} />}
        </PagedList>
      )}
    </>
  );
}
