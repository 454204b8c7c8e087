import { capitalize } from '../../../shared/format/text';
import { formatZonedMoment } from '../../../shared/format/zoned-moment';

function dayMark(daysBefore: number): string {
  if (daysBefore === 0) return 'Jour J';
  return daysBefore > 0 ? `J-${daysBefore}` : `J+${-daysBefore}`;
}

/** `J-7 · samedi 1er mai 2027 à 14 h` */
export function describeDueTime(
  { dueAt, daysBefore = null }: { dueAt: string | null; daysBefore?: number | null },
  timeZone: string,
): string {
  const moment = dueAt ? formatZonedMoment(dueAt, timeZone) : 'quand l’événement aura une date';
  return daysBefore === null ? capitalize(moment) : `${dayMark(daysBefore)}\u00a0· ${moment}`;
}
