import { tz } from '@date-fns/tz';
import { addDays } from 'date-fns/addDays';
import { startOfDay } from 'date-fns/startOfDay';
import { startOfMonth } from 'date-fns/startOfMonth';

export const PARIS = 'Europe/Paris';

/** The start of the day, in Paris, that comes `days` after that of `now`. */
export function midnight(now: Date, days = 0): Date {
  return new Date(addDays(startOfDay(now, { in: tz(PARIS) }), days).getTime());
}

export function monthStart(now: Date): Date {
  return new Date(startOfMonth(now, { in: tz(PARIS) }).getTime());
}
