import { formatTime, toWallTime } from '../../../shared/format/dates';
import type { PhaseFragment } from './timeline.generated';

const MINUTES_A_DAY = 24 * 60;

/** Both ends are null while the event has no date. */
interface Span {
  startsAt: string | null;
  endsAt: string | null;
}

type Timing = Pick<PhaseFragment, 'startTime' | 'durationMinutes' | 'endsAt'>;

function toMinutes(clock: string): number {
  const [hours = 0, minutes = 0] = clock.split(':').map(Number);
  return hours * 60 + minutes;
}

const formatMinutes = (minutes: number): string =>
  formatTime(new Date(minutes * 60_000).toISOString(), 'UTC');

/** `09:30` reads `9 h 30`. */
export const formatClock = (clock: string): string => formatMinutes(toMinutes(clock));

/** The instant is preferred, since the clocks may change during a phase. */
export function formatEnd({ startTime, durationMinutes, endsAt }: Timing, timeZone: string): string {
  const end = toMinutes(startTime) + durationMinutes;
  const clock = endsAt ? formatTime(endsAt, timeZone) : formatMinutes(end);
  const days = Math.floor(end / MINUTES_A_DAY);
  if (days === 0 || end === MINUTES_A_DAY) return clock;
  return days === 1 ? `${clock} le lendemain` : `${clock}, ${days}\u00a0jours plus tard`;
}

export const nameDay = (day: number): string => (day === 0 ? 'La veille' : `Jour\u00a0${day}`);

/** Where a new phase most likely goes: after the last one, or at the event's start. */
export function nextSlot(
  last: Pick<PhaseFragment, 'day' | 'startTime' | 'durationMinutes'> | undefined,
  { eventDate, timeZone }: { eventDate: string | null; timeZone: string },
): { day: number; startTime: string } {
  if (!last) return { day: 1, startTime: eventDate ? toWallTime(eventDate, timeZone).slice(-5) : '09:00' };
  const end = toMinutes(last.startTime) + last.durationMinutes;
  return {
    day: last.day + Math.floor(end / MINUTES_A_DAY),
    startTime: new Date(end * 60_000).toISOString().slice(11, 16),
  };
}

export function isRunning({ startsAt, endsAt }: Span, now: number): boolean {
  return startsAt !== null && endsAt !== null && Date.parse(startsAt) <= now && now < Date.parse(endsAt);
}

/** How a phase leaves the event's hours, if it does. */
export function describeOverrun(phase: Span, event: Span): string | undefined {
  if (!phase.startsAt || !phase.endsAt || !event.startsAt || !event.endsAt) return undefined;
  if (Date.parse(phase.startsAt) < Date.parse(event.startsAt))
    return 'Commence avant le début de l’événement.';
  if (Date.parse(phase.endsAt) > Date.parse(event.endsAt)) return 'Se termine après la fin de l’événement.';
  return undefined;
}
