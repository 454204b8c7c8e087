import { formatDayAndTime } from './dates';
import { timeZoneNote } from './time-zones';

/** `samedi 1er mai 2027 à 14 h`, followed by the zone's name on a device set to another. */
export function formatZonedMoment(instant: string, timeZone: string): string {
  return formatDayAndTime(instant, timeZone) + timeZoneNote(timeZone);
}
