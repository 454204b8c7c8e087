import { count } from '../../../shared/format/text';

/** `12 min`, `2 h 05` or `3 jours`, until an instant to come. */
export function describeWait(instant: string, now: number): string {
  const minutes = Math.ceil((Date.parse(instant) - now) / 60_000);
  const hours = Math.floor(minutes / 60);
  if (hours === 0) return `${minutes}\u00a0min`;
  if (hours >= 48) return count(Math.round(hours / 24), 'jour');
  const rest = minutes % 60;
  return `${hours}\u00a0h${rest === 0 ? '' : `\u00a0${String(rest).padStart(2, '0')}`}`;
}
