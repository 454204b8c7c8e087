import { matchesSearch } from '../../../shared/format/text';
import { useUrlChoice, useUrlParameters, useUrlSearch } from '../../../shared/url/use-url-state';
import { characterOptions } from '../character-options';
import type { RelationshipFormFragment } from './relationship-dialogs.generated';
import type { RelationshipListFragment } from './relationships.generated';
import { TYPE_OPTIONS } from './types';

interface Field {
  value: string;
  onChange: (value: string) => void;
}

type Choice = Field & { options: { value: string; label: string }[] };

export interface RelationshipFilters extends Record<'type' | 'faction' | 'character', Choice> {
  search: Field;
  keeps: (relationship: RelationshipFormFragment) => boolean;
  clear: () => void;
}

function useChoice(name: string, options: Choice['options']): Choice {
  const [value, onChange] = useUrlChoice(name, ['', ...options.map((option) => option.value)]);
  return { options, value, onChange };
}

export function useRelationshipFilters({
  characters,
  factions,
}: RelationshipListFragment): RelationshipFilters {
  const [, update] = useUrlParameters();
  const [search, setSearch] = useUrlSearch();
  const type = useChoice('type', [{ value: '', label: 'Toutes' }, ...TYPE_OPTIONS]);
  const character = useChoice('character', characterOptions(characters, 'Tous'));
  const faction = useChoice('faction', [
    { value: '', label: 'Toutes' },
    ...factions.map(({ id, name }) => ({ value: id, label: name })),
  ]);
  const members = factions.find(({ id }) => id === faction.value)?.members;
  const memberIds = members && new Set(members.map((member) => member.character.id));

  function keeps(relationship: RelationshipFormFragment): boolean {
    const { characterA, characterB, textA, textB, description } = relationship;
    const pair = [characterA.id, characterB.id];
    if (type.value && relationship.type !== type.value) return false;
    if (character.value && !pair.includes(character.value)) return false;
    if (memberIds && !pair.some((id) => memberIds.has(id))) return false;
    return (
      !search ||
      matchesSearch([characterA.name, characterB.name, textA, textB, description].join(' '), search)
    );
  }

  return {
    search: { value: search, onChange: setSearch },
    type,
    faction,
    character,
    keeps,
    clear: () => update({ q: '', type: '', faction: '', character: '' }),
  };
}
