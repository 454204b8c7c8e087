import type { Visibility } from './api/schema.generated';

export const VISIBILITIES: Record<Visibility, { label: string; meaning: string }> = {
  PUBLIC: { label: 'Public', meaning: 'Visible de tous dans la liste des événements.' },
  RESTRICTED: { label: 'Restreint', meaning: 'Hors liste, ouvert aux personnes connectées qui ont le lien.' },
  PRIVATE: {
    label: 'Privé',
    meaning: 'Réservé à l’équipe, aux invités et aux inscrits. Pratique pour un brouillon.',
  },
};
