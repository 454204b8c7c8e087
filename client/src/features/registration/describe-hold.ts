import { formatDayAndTime } from '../../shared/format/dates';
import { timeZoneNote } from '../../shared/format/time-zones';

export function describeHold(holdUntil: string, timeZone: string): string {
  return `Votre place est réservée jusqu’au ${formatDayAndTime(holdUntil, timeZone)}${timeZoneNote(timeZone)}.`;
}
