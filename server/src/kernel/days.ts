import { TZDate, tz } from '@date-fns/tz';
import { addDays } from 'date-fns/addDays';
import { format } from 'date-fns/format';

/** The calendar day in that zone, `days` later, as `YYYY-MM-DD`. */
export function dayOf(instant: Date, timeZone: string, days = 0): string {
  return format(addDays(instant, days, { in: tz(timeZone) }), 'yyyy-MM-dd');
}

/** That hour in that zone, `days` after the day of `instant`. */
export function hourOfDay(instant: Date, timeZone: string, days: number, hour: number): Date {
  const local = new TZDate(instant, timeZone);
  return new Date(+new TZDate(local.getFullYear(), local.getMonth(), local.getDate() + days, hour, timeZone));
}
