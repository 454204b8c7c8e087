import { matchesSearch } from '../../../shared/format/text';
import { withoutIds } from '../../../shared/story-text/syntax';
import { useUrlParameters, useUrlSearch } from '../../../shared/url/use-url-state';
import type { CharacterCardFragment } from './character-card.generated';
import { IMPORTANCES, KINDS, WRITING_STATUSES } from './character-labels';
import type { CastFragment } from './team-characters.generated';
import { toOptions } from '../to-options';

interface Filter {
  name: string;
  label: string;
  options: { value: string; label: string }[];
  keeps: (character: CharacterCardFragment, value: string) => boolean;
}

export interface CharacterFilters {
  search: { value: string; onChange: (value: string) => void };
  choices: (Omit<Filter, 'keeps'> & CharacterFilters['search'])[];
  found: CharacterCardFragment[];
  clear: () => void;
}

function filtersOf({ characters, factions }: CastFragment): Filter[] {
  const writers = new Map(
    characters.flatMap(({ writer }) => (writer ? [[writer.id, writer.displayName]] : [])),
  );
  return [
    {
      name: 'importance',
      label: 'Importance',
      options: toOptions(IMPORTANCES),
      keeps: ({ importance }, value) => importance === value,
    },
    {
      name: 'kind',
      label: 'PJ ou PNJ',
      options: toOptions(KINDS),
      keeps: ({ kind }, value) => kind === value,
    },
    {
      name: 'faction',
      label: 'Faction',
      options: factions.map(({ id, name }) => ({ value: id, label: name })),
      keeps: ({ id }, value) =>
        factions.some(
          (faction) => faction.id === value && faction.members.some(({ character }) => character.id === id),
        ),
    },
    {
      name: 'status',
      label: 'Avancement',
      options: toOptions(WRITING_STATUSES),
      keeps: ({ writingStatus }, value) => writingStatus === value,
    },
    {
      name: 'writer',
      label: 'Scénariste',
      options: [
        ...[...writers].map(([value, label]) => ({ value, label })),
        { value: 'none', label: 'Personne' },
      ],
      keeps: ({ writer }, value) => (writer?.id ?? 'none') === value,
    },
    {
      name: 'role',
      label: 'Distribution',
      options: [
        { value: 'cast', label: 'Attribués' },
        { value: 'free', label: 'Libres' },
      ],
      keeps: ({ assignments }, value) => (assignments?.length ? 'cast' : 'free') === value,
    },
  ];
}

export function useCharacterFilters(event: CastFragment): CharacterFilters {
  const [params, update] = useUrlParameters();
  const [search, setSearch] = useUrlSearch();
  const choices = filtersOf(event)
    .filter(({ options }) => options.length > 0)
    .map((filter) => ({
      ...filter,
      options: [{ value: '', label: 'Peu importe' }, ...filter.options],
      value: filter.options.find(({ value }) => value === params.get(filter.name))?.value ?? '',
      onChange: (value: string) => update({ [filter.name]: value }),
    }));
  const found = event.characters.filter(
    (character) =>
      choices.every(({ value, keeps }) => value === '' || keeps(character, value)) &&
      (search === '' ||
        matchesSearch(`${character.name} ${withoutIds(character.description ?? '')}`, search)),
  );
  return {
    search: { value: search, onChange: setSearch },
    choices,
    found,
    clear: () =>
      update(Object.fromEntries(['q', ...choices.map(({ name }) => name)].map((name) => [name, '']))),
  };
}
