import { tz } from '@date-fns/tz';
import { addDays } from 'date-fns/addDays';
import { set } from 'date-fns/set';
import { PARIS } from '../../../kernel/paris-day.js';

const inParis = { in: tz(PARIS) };

/** The first of these hours, on Paris's clocks, that comes after `instant`. Null when there are none. */
export function nextScheduledHour(hours: readonly number[], instant: Date): Date | null {
  const times = [0, 1]
    .map((days) => addDays(instant, days, inParis))
    .flatMap((day) =>
      hours.map((hour) => set(day, { hours: hour, minutes: 0, seconds: 0, milliseconds: 0 }, inParis)),
    )
    .map((time) => time.getTime())
    .filter((time) => time > instant.getTime());
  return times.length > 0 ? new Date(Math.min(...times)) : null;
}
