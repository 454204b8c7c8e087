import type { TypedNameFragment, WishingPlayerFragment } from './team-wishes.generated';

export const isInCasting = ({ plays }: WishingPlayerFragment): boolean => plays !== 'NONE';
export const isSilent = (player: WishingPlayerFragment): boolean =>
  isInCasting(player) && player.wishes.version === 0;
export const isUnclear = ({ matches }: TypedNameFragment): boolean => matches.length !== 1;

export const FILTERS = ['all', 'silent', 'unclear'] as const;

export const PLAYER_FILTERS: Record<
  (typeof FILTERS)[number],
  { label: string; keeps: (player: WishingPlayerFragment) => boolean }
> = {
  all: { label: 'Tous', keeps: () => true },
  silent: { label: 'Sans vœux', keeps: isSilent },
  unclear: { label: 'Noms à vérifier', keeps: ({ people }) => people.some(isUnclear) },
};
