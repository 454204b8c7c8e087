import type { RecipientType, RegistrationStatus, SegmentFlag } from '../../../shared/api/schema.generated';
import type { Timing } from './message-values';

export const AUDIENCES: Record<RecipientType, string> = {
  ALL_USERS: 'Tous les utilisateurs',
  PARTICIPANTS: 'Participants confirmés',
  ORGANIZERS: 'Organisateurs',
  CHOSEN: 'Personnes choisies',
  SEGMENT: 'Segment des inscrits',
};

export const STATUSES: Record<RegistrationStatus, string> = {
  CONFIRMED: 'Confirmée',
  PENDING: 'En attente',
  WAITING_LIST: 'Liste d’attente',
  CANCELLED: 'Annulée',
};

export const FLAGS: Record<SegmentFlag, string> = {
  AMOUNT_DUE: 'Reste à payer',
  UNANSWERED: 'Questionnaire à remplir',
  GUARDIAN_CONSENT_MISSING: 'Accord parental manquant',
  SHEET_UNREAD: 'Fiche non lue',
  NOT_CHECKED_IN: 'Arrivée non pointée',
};

export const TIMINGS: Record<Timing, string> = {
  NOW: 'Maintenant',
  AT: 'À une date précise',
  BEFORE: 'Avant l’événement',
  AFTER: 'Après l’événement',
};

export function optionsOf<Value extends string>(
  labels: Record<Value, string>,
  values: readonly Value[],
): { value: Value; label: string }[] {
  return values.map((value) => ({ value, label: labels[value] }));
}
