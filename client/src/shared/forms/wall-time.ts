import * as z from 'zod/mini';
import { formatDayAndTime, fromWallTime, toWallTime } from '../format/dates';
import { capitalize } from '../format/text';
import { nameTimeZone } from '../format/time-zones';
import { dateText } from './schema';

/** Reads a `datetime-local` field as an instant in the zone. Null when it is empty. */
export function optionalInstant(timeZone: string): z.ZodMiniType<string | null, string> {
  return z.pipe(
    dateText,
    z.transform((text) => (text ? fromWallTime(text, timeZone) : null)),
  );
}

export function toFieldText(instant: string | null, timeZone: string): string {
  return instant ? toWallTime(instant, timeZone) : '';
}

/** What a clock shows reads the same in any zone. */
export function showWallTime(text: string): string {
  return text && capitalize(formatDayAndTime(fromWallTime(text, 'UTC'), 'UTC'));
}

export function zoneHint(timeZone: string): string {
  return `Heure locale\u00a0: ${nameTimeZone(timeZone)}.`;
}
