import type { Membership } from '../factions/faction.entity.js';
import type { StoryDocument } from './document.entity.js';

type Member = Pick<Membership, 'factionId' | 'characterId'>;

/** Whether its audience takes in someone by their seat alone. A visitor has no tier. */
export function isCommonTo({ audience, tierIds }: StoryDocument, seatTierIds: string[]): boolean {
  if (audience === 'PARTICIPANTS') return seatTierIds.length > 0;
  return audience === 'EVERYONE' || (audience === 'TIERS' && seatTierIds.some((id) => tierIds.includes(id)));
}

/** Its holder, and the characters that it names, by themselves or by their faction. */
export function namedReaderIds(document: StoryDocument, memberships: Member[]): string[] {
  const { audience, characterIds, factionIds, holderId } = document;
  const members = memberships.filter(({ factionId }) => factionIds.includes(factionId));
  const named =
    audience === 'CHARACTERS' ? [...characterIds, ...members.map(({ characterId }) => characterId)] : [];
  return holderId ? [holderId, ...named] : named;
}

/** Its links and `memberships` name nothing that is deleted. One that lies somewhere, or waits, has its use. */
export function hasReader(document: StoryDocument, memberships: Member[]): boolean {
  const { audience, tierIds, isHeldBack, placeId } = document;
  const isCommon =
    audience === 'EVERYONE' || audience === 'PARTICIPANTS' || (audience === 'TIERS' && tierIds.length > 0);
  return isCommon || isHeldBack || placeId !== null || namedReaderIds(document, memberships).length > 0;
}
