import { alphabetically } from '../../shared/format/text';
import type { CharacterNameFragment } from './intrigues/intrigue-dialogs.generated';

/** The options of a list of characters, in alphabetical order after the one that stands for none. */
export function characterOptions(
  characters: Pick<CharacterNameFragment, 'id' | 'name'>[],
  noneLabel = 'Choisir…',
): { value: string; label: string }[] {
  const sorted = characters.toSorted((one, other) => alphabetically(one.name, other.name));
  return [{ value: '', label: noneLabel }, ...sorted.map(({ id, name }) => ({ value: id, label: name }))];
}

export function nameOf(characterId: string, characters: CharacterNameFragment[]): string {
  return characters.find(({ id }) => id === characterId)?.name ?? 'un personnage supprimé';
}
