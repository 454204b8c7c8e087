import { TZDate } from '@date-fns/tz';
import { format, formatDistanceToNow } from 'date-fns';
import { fr } from 'date-fns/locale/fr';
import { capitalize } from './text';

function formatIn(timeZone: string, instant: string, pattern: string): string {
  return format(new TZDate(instant, timeZone), pattern, { locale: fr });
}

/** `samedi 1er mai 2027` */
export function formatDay(instant: string, timeZone: string): string {
  return formatIn(timeZone, instant, 'EEEE d MMMM yyyy').replace(' 1 ', ' 1er ');
}

/** `Samedi 1er mai 2027`, or `Date à définir`. */
export function formatEventDay({
  eventDate,
  timeZone,
}: {
  eventDate: string | null;
  timeZone: string;
}): string {
  return eventDate ? capitalize(formatDay(eventDate, timeZone)) : 'Date à définir';
}

/** `14 h` or `14 h 30` */
export function formatTime(instant: string, timeZone: string): string {
  return formatIn(timeZone, instant, "H'\u00a0h\u00a0'mm").replace('\u00a000', '');
}

/** `samedi 1er mai 2027 à 14 h 30` */
export function formatDayAndTime(instant: string, timeZone: string): string {
  return `${formatDay(instant, timeZone)} à ${formatTime(instant, timeZone)}`;
}

/** `il y a 3 jours` */
export function formatRelative(instant: string): string {
  return formatDistanceToNow(instant, { locale: fr, addSuffix: true });
}

/** What clocks in the zone show at that instant, as a `datetime-local` field holds it. */
export function toWallTime(instant: string, timeZone: string): string {
  return formatIn(timeZone, instant, "yyyy-MM-dd'T'HH:mm");
}

/** The instant at which clocks in the zone show that `datetime-local` value. */
export function fromWallTime(wallTime: string, timeZone: string): string {
  const [year = NaN, month = NaN, day = NaN, hours = NaN, minutes = NaN] = wallTime.split(/\D/).map(Number);
  return new Date(new TZDate(year, month - 1, day, hours, minutes, timeZone).getTime()).toISOString();
}
