import { formatMinutes, MINUTES_A_DAY } from '../../../shared/format/phase-time';
import { count } from '../../../shared/format/text';

/** `12 min`, `2 h 05` or `3 jours`, until an instant to come. */
export function describeWait(instant: string, now: number): string {
  const minutes = Math.ceil((Date.parse(instant) - now) / 60_000);
  if (minutes < 60) return `${minutes}\u00a0min`;
  if (minutes < 2 * MINUTES_A_DAY) return formatMinutes(minutes);
  return count(Math.round(minutes / MINUTES_A_DAY), 'jour');
}
