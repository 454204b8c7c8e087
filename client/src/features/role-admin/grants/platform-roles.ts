import { formatDayAndTime } from '../../../shared/format/dates';
import { deviceTimeZone } from '../../../shared/format/time-zones';

export const PLATFORM_ROLES = ['ORGANIZER', 'ADMIN', 'SUPERADMIN'] as const;

export type PlatformRole = (typeof PLATFORM_ROLES)[number];

export function needsPassword(role: PlatformRole): boolean {
  return role !== 'ORGANIZER';
}

export function describeEnd(endsAt: string): string {
  return `Jusqu’au ${formatDayAndTime(endsAt, deviceTimeZone())}`;
}
