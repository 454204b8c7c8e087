import { formatZonedMoment } from '../../../../shared/format/zoned-moment';
import type { PreparedMessagesFragment, ReminderFormFragment } from './communications.generated';

export function describeDeparture(
  {
    isAutomated,
    dueAt,
    sentAt,
    skipReason,
  }: Pick<ReminderFormFragment, 'isAutomated' | 'dueAt' | 'sentAt' | 'skipReason'>,
  { timeZone, status }: Pick<PreparedMessagesFragment, 'timeZone' | 'status'>,
  now: number,
): string {
  if (sentAt) return `Envoyé le ${formatZonedMoment(sentAt, timeZone)}.`;
  if (skipReason) return `Non envoyé. ${skipReason}`;
  if (!isAutomated)
    return dueAt ? `À envoyer à la main, le ${formatZonedMoment(dueAt, timeZone)}.` : 'À envoyer à la main.';
  if (status === 'CANCELLED') return 'Ne partira pas\u00a0: l’événement est annulé.';
  if (!dueAt) return 'Ne partira pas tant que l’événement n’a pas de date.';
  return now >= Date.parse(dueAt)
    ? 'Part dans un instant.'
    : `Partira tout seul le ${formatZonedMoment(dueAt, timeZone)}.`;
}
