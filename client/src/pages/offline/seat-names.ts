import type { CopiedSeatFragment } from './copies.generated';
import type { PlayerData } from './shapes';

export const nameSheet = ({ ownSeatId }: PlayerData, { id, user }: CopiedSeatFragment): string =>
  id === ownSeatId ? 'Ma fiche' : `Fiche pour ${user.firstName}`;

export const nameSeat = ({ ownSeatId }: PlayerData, { id, user }: CopiedSeatFragment): string =>
  id === ownSeatId ? 'Billet et infos pratiques' : `Billet pour ${user.firstName}`;

export const sheetPath = (event: PlayerData, seat: CopiedSeatFragment): string =>
  `/events/${event.id}/sheet?registration=${seat.id}`;
