import { toWallTime } from '../../../shared/format/dates';
import { MINUTES_A_DAY, toMinutes, type Span } from '../../../shared/format/phase-time';
import type { PhaseFragment } from './timeline.generated';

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

/** How a phase leaves the event's hours, if it does. */
export function describeOverrun(phase: Span, event: Span): string | undefined {
  if (!phase.startsAt || !phase.endsAt || !event.startsAt || !event.endsAt) return undefined;
  if (Date.parse(phase.startsAt) < Date.parse(event.startsAt))
    return 'Commence avant le début de l’événement.';
  if (Date.parse(phase.endsAt) > Date.parse(event.endsAt)) return 'Se termine après la fin de l’événement.';
  return undefined;
}
