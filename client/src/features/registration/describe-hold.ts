import { formatZonedMoment } from '../../shared/format/zoned-moment';

export function describeHold(holdUntil: string, timeZone: string, isOwn = true): string {
  return `${isOwn ? 'Votre' : 'Sa'} place est réservée jusqu’au ${formatZonedMoment(holdUntil, timeZone)}.`;
}
