import { formatZonedMoment } from '../../shared/format/zoned-moment';

export function describeHold(holdUntil: string, timeZone: string): string {
  return `Votre place est réservée jusqu’au ${formatZonedMoment(holdUntil, timeZone)}.`;
}
