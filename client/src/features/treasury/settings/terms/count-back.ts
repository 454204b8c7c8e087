import { toWallTime } from '../../../../shared/format/dates';

interface Start {
  eventDate: string | null;
  timeZone: string;
}

const HOUR_MS = 3_600_000;

// These preview what is being typed. Both give null for an event with no date, or a text that is no number.

export function dayBefore({ eventDate, timeZone }: Start, days: string): string | null {
  if (!eventDate || !/^\d{1,3}$/.test(days.trim())) return null;
  const firstDay = Date.parse(toWallTime(eventDate, timeZone).slice(0, 10));
  return new Date(firstDay - Number(days) * 24 * HOUR_MS).toISOString().slice(0, 10);
}

export function instantBefore({ eventDate }: Start, hours: string): string | null {
  if (!eventDate || !/^\d{1,4}$/.test(hours.trim())) return null;
  return new Date(Date.parse(eventDate) - Number(hours) * HOUR_MS).toISOString();
}
