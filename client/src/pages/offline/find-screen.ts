import { matchPath, type Path } from 'react-router-dom';
import type { Copy } from '../../shared/offline/copies';
import { isPlayerCopy, isTeamCopy, type PlayerData, type TeamData } from './shapes';

export type Screen =
  | { name: 'sheet'; copy: Copy<PlayerData>; seat: PlayerData['seats'][number] }
  | { name: 'seat'; copy: Copy<PlayerData>; seat: PlayerData['seats'][number] }
  | { name: 'story'; copy: Copy<TeamData> }
  | { name: 'desk'; copy: Copy<TeamData> };

/** The copy that stands in for an address, if the device has one. */
export function findScreen(
  { pathname, search }: Pick<Path, 'pathname' | 'search'>,
  held: Copy[],
): Screen | undefined {
  const isAt = (path: string): boolean => matchPath(path, pathname) !== null;
  const asked = new URLSearchParams(search).get('registration');
  for (const copy of held) {
    const event = `/events/${copy.eventId}`;
    if (isPlayerCopy(copy)) {
      // Never another seat than the one asked for: a family shares a phone, and not its secrets.
      const reader = copy.data.seats.find(({ id }) => !asked || id === asked);
      if (reader && isAt(`${event}/sheet`)) return { name: 'sheet', copy, seat: reader };
      const seat = copy.data.seats.find(({ id }) => isAt(`/registrations/${id}`));
      if (seat) return { name: 'seat', copy, seat };
    } else if (isTeamCopy(copy)) {
      if (copy.data.phases && (isAt(`${event}/run`) || isAt(`${event}/timeline`)))
        return { name: 'story', copy };
      if (copy.data.registrations && isAt(`${event}/manage/check-in`)) return { name: 'desk', copy };
    }
  }
  return undefined;
}
