import type { CharacterKind, Gender, Importance, WritingStatus } from '../../../shared/api/schema.generated';
import type { StatusLook } from '../../../shared/layout/status-badge';

type Labels<Value extends string> = Record<Value, { label: string }>;

export const IMPORTANCES: Labels<Importance> = {
  MAIN: { label: 'Principal' },
  SECONDARY: { label: 'Secondaire' },
};

export const KINDS: Labels<CharacterKind> = { PLAYER: { label: 'PJ' }, NON_PLAYER: { label: 'PNJ' } };

export const GENDERS: Labels<Gender> = {
  OPEN: { label: 'Ouvert' },
  FEMALE: { label: 'Féminin' },
  MALE: { label: 'Masculin' },
  NONBINARY: { label: 'Non binaire' },
};

export const WRITING_STATUSES: Record<WritingStatus, StatusLook> = {
  TO_WRITE: { label: 'À écrire', color: 'yellow' },
  IN_PROGRESS: { label: 'En cours', color: 'blue' },
  TO_REVIEW: { label: 'À relire', color: 'purple' },
  DONE: { label: 'Terminé', color: 'green' },
};
