import type { CastOutcomeFragment } from '../proposal/proposal.generated';
import { NO_CHARACTER } from '../wording';
import type { PlaceFragment } from './places.generated';

export function differsFromPrevious(place: PlaceFragment, { previousNumber }: CastOutcomeFragment): boolean {
  return previousNumber !== null && place.previousCharacter?.id !== place.character?.id;
}

interface Filter {
  value: string;
  label: string;
  keeps: (place: PlaceFragment, result: CastOutcomeFragment) => boolean;
}

export const FILTERS: Filter[] = [
  { value: 'all', label: 'Tout le monde', keeps: () => true },
  { value: 'broken', label: 'Règle enfreinte', keeps: ({ brokenRules }) => brokenRules.length > 0 },
  { value: 'left-out', label: NO_CHARACTER, keeps: ({ character }) => !character },
  // Someone who ranked nothing has no reasons, and no first choice to miss.
  { value: 'not-first', label: 'Sans son premier choix', keeps: ({ reasons }) => reasons.length > 0 },
  { value: 'moved', label: 'Quitte son rôle', keeps: ({ isMoved }) => isMoved },
  { value: 'changed', label: 'Diffère de la précédente', keeps: differsFromPrevious },
  { value: 'pinned', label: 'Épingles', keeps: ({ player }) => player.pinned !== null },
];
