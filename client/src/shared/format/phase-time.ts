import { formatDay, formatTime } from './dates';

export const MINUTES_A_DAY = 24 * 60;

/** Both ends are null while the event has no date. */
export interface Span {
  startsAt: string | null;
  endsAt: string | null;
}

interface Timing {
  startTime: string;
  durationMinutes: number;
  endsAt: string | null;
}

export function toMinutes(clock: string): number {
  const [hours = 0, minutes = 0] = clock.split(':').map(Number);
  return hours * 60 + minutes;
}

/** `2 h` or `2 h 05`. */
export function formatMinutes(minutes: number): string {
  const rest = minutes % 60;
  const hours = Math.floor(minutes / 60);
  return `${hours}\u00a0h${rest === 0 ? '' : `\u00a0${String(rest).padStart(2, '0')}`}`;
}

/** `09:30` reads `9 h 30`. */
export const formatClock = (clock: string): string => formatMinutes(toMinutes(clock));

/** The instant is preferred, since the clocks may change during a phase. */
export function formatEnd({ startTime, durationMinutes, endsAt }: Timing, timeZone: string): string {
  const end = toMinutes(startTime) + durationMinutes;
  const clock = endsAt ? formatTime(endsAt, timeZone) : formatMinutes(end % MINUTES_A_DAY);
  const days = Math.floor(end / MINUTES_A_DAY);
  if (days === 0 || end === MINUTES_A_DAY) return clock;
  return days === 1 ? `${clock} le lendemain` : `${clock}, ${days}\u00a0jours plus tard`;
}

export const nameDay = (day: number): string => (day === 0 ? 'La veille' : `Jour\u00a0${day}`);

/** `Jour 1 · samedi 1er mai 2027`, or the number alone while the event has no date. */
export function describeDay({ day, startsAt }: Span & { day: number }, timeZone: string): string {
  return nameDay(day) + (startsAt ? ` · ${formatDay(startsAt, timeZone)}` : '');
}

export function isRunning({ startsAt, endsAt }: Span, now: number): boolean {
  return startsAt !== null && endsAt !== null && Date.parse(startsAt) <= now && now < Date.parse(endsAt);
}

/** The phases that start soonest, of a list in order. With no date, all is still to come. */
export function findNext<Phase extends Span & { day: number; startTime: string }>(
  phases: Phase[],
  now: number,
): Phase[] {
  const coming = phases.filter(({ startsAt }) => startsAt === null || Date.parse(startsAt) > now);
  return coming.filter(({ day, startTime }) => day === coming[0]?.day && startTime === coming[0].startTime);
}
