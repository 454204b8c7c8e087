import { formatZonedMoment } from './zoned-moment';

interface Dates {
  changesDeadline: string | null;
  timeZone: string;
}

/** Until when players change their answers and options: `jusqu’au samedi 1er mai 2027 à 14 h`. */
export function untilChangesDeadline({ changesDeadline, timeZone }: Dates): string {
  return `jusqu’au ${changesDeadline ? formatZonedMoment(changesDeadline, timeZone) : 'début de l’événement'}`;
}
