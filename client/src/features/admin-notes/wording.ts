import type { AdminNoteType, AdminNoteVisibility } from '../../shared/api/schema.generated';

export const NOTE_TYPES: Record<AdminNoteType, string> = {
  GENERAL: 'Général',
  SUPPORT: 'Support',
  WARNING: 'Avertissement',
  INCIDENT: 'Incident',
};

export const VISIBILITIES: Record<AdminNoteVisibility, string> = {
  ADMIN_ONLY: 'Tous les administrateurs',
  SUPERADMIN_ONLY: 'Super administrateurs',
  AUTHOR_ONLY: 'Moi uniquement',
};
