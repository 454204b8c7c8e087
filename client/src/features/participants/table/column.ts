import type { RowFragment } from './table.generated';

/** The parts of a row that are read only when a shown column or a filter needs them. */
export type Part = 'profile' | 'missing' | 'options' | 'answers' | 'teamValues';

export interface Column {
  key: string;
  label: string;
  group: 'Inscription' | 'Coordonnées' | 'Paiement' | 'Options' | 'Suivi de l’équipe' | 'Questionnaire';
  /** In rem. */
  width: number;
  isDefault?: boolean;
  needs?: Part;
  /** Makes each cell a box to tick. */
  requirementId?: string;
  text: (row: RowFragment) => string | null | undefined;
  /** When the text would not sort well. */
  rank?: (row: RowFragment) => string | number | null | undefined;
}

export const NAME: Column = {
  key: 'name',
  label: 'Nom',
  group: 'Inscription',
  width: 14.5,
  text: ({ user }) => user.displayName,
};
