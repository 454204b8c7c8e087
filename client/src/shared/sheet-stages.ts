import type { SheetStage } from './api/schema.generated';

export const SHEET_STAGES: Record<SheetStage, { label: string; hint: string }> = {
  TEASER: {
    label: 'Avant-goût',
    hint: 'Nom, portrait, description, thèmes, costume et factions non secrètes\u00a0: de quoi coudre, sans rien dévoiler.',
  },
  FULL: {
    label: 'Fiche complète',
    hint: 'Tout le rôle\u00a0: histoire, motivations, secrets, relations, intrigues et pièces jointes.',
  },
};
