import { formatDay } from './dates';

/** The day of an instant that belongs to no event, and so follows the device's zone. */
export function formatDeviceDay(instant: string): string {
  return formatDay(instant, Intl.DateTimeFormat().resolvedOptions().timeZone);
}
