import type { PossibleReadersFragment } from './documents/documents.generated';

export const NO_PLACE_HINT = 'Les lieux se créent dans l’onglet Ultimate AI, partie Organisation.';

export function placeOptions(
  { storyEntries }: Pick<PossibleReadersFragment, 'storyEntries'>,
  noneLabel: string,
): { value: string; label: string }[] {
  const places = storyEntries?.filter(({ kind }) => kind === 'PLACE') ?? [];
  return [{ value: '', label: noneLabel }, ...places.map(({ id, title }) => ({ value: id, label: title }))];
}
