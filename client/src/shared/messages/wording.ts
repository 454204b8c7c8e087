import type { RecipientType, TemplateType } from '../api/schema.generated';
import { count } from '../format/text';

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
