import type { RecipientType } from '../../shared/api/schema.generated';

export const RECIPIENT_LABELS: Record<RecipientType, string> = {
  ALL_USERS: 'Tous les utilisateurs',
  PARTICIPANTS: 'Participants',
  ORGANIZERS: 'Organisateurs',
};
