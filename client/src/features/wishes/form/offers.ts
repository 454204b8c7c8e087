import type { Target } from '../describe-wishes';
import type { WishCatalogueFragment } from '../wishes.generated';

/** A character or a faction, as it is browsed. */
export interface Offer extends Target {
  description: string | null;
  isPublic: boolean;
  portraitId?: string | null;
  members: string[];
}

export function toOffers({ characters, factions }: WishCatalogueFragment): Offer[] {
  return [
    ...characters.map((character) => ({ ...character, isFaction: false, members: [] })),
    ...factions.map((faction) => ({
      ...faction,
      isFaction: true,
      members: faction.members.filter(({ isSecret }) => !isSecret).map(({ character }) => character.name),
    })),
  ];
}
