import { formatDay } from './dates';
import { deviceTimeZone } from './time-zones';

/** The day of an instant that belongs to no event, and so follows the device's zone. */
export function formatDeviceDay(instant: string): string {
  return formatDay(instant, deviceTimeZone());
}
