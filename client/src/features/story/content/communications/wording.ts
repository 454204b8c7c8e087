import type { RecipientType, TemplateType } from '../../../../shared/api/schema.generated';
import { count } from '../../../../shared/format/text';
import { formatZonedMoment } from '../../../../shared/format/zoned-moment';
import type { PreparedMessagesFragment, ReminderFormFragment } from './communications.generated';

export const TEMPLATE_TYPES: Record<TemplateType, string> = {
  INVITATION: 'Invitation',
  WELCOME: 'Bienvenue',
  PRACTICAL: 'Infos pratiques',
  REMINDER: 'Rappel',
  THANKS: 'Remerciements',
  OTHER: 'Autre',
};

/** `aux participants confirmés et à l’équipe` */
export function toAudiences(audiences: RecipientType[]): string {
  return audiences
    .map((type) => (type === 'ORGANIZERS' ? 'à l’équipe' : 'aux participants confirmés'))
    .join(' et ');
}

export function describeDelay(daysBefore: number): string {
  if (daysBefore === 0) return 'le jour de l’événement';
  return `${count(Math.abs(daysBefore), 'jour')} ${daysBefore > 0 ? 'avant' : 'après'} l’événement`;
}

/** How long after its time the server still sends an automatic reminder. */
const GRACE_MS = 24 * 3_600_000;

export function describeDeparture(
  { isAutomated, dueAt, sentAt }: Pick<ReminderFormFragment, 'isAutomated' | 'dueAt' | 'sentAt'>,
  { timeZone, status }: Pick<PreparedMessagesFragment, 'timeZone' | 'status'>,
  now: number,
): string {
  if (sentAt) return `Envoyé le ${formatZonedMoment(sentAt, timeZone)}.`;
  if (!isAutomated)
    return dueAt ? `À envoyer à la main, le ${formatZonedMoment(dueAt, timeZone)}.` : 'À envoyer à la main.';
  if (status === 'CANCELLED') return 'Ne partira pas\u00a0: l’événement est annulé.';
  if (!dueAt) return 'Ne partira pas tant que l’événement n’a pas de date.';
  const lateness = now - Date.parse(dueAt);
  if (lateness > GRACE_MS) return 'Ne partira pas tout seul\u00a0: sa date est passée.';
  return lateness >= 0
    ? 'Part dans un instant.'
    : `Partira tout seul le ${formatZonedMoment(dueAt, timeZone)}.`;
}
