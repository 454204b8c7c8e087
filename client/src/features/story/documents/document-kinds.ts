import type { DocumentKind } from '../../../shared/api/schema.generated';
import type { StatusLook } from '../../../shared/layout/status-badge';

export const DOCUMENT_KINDS: Record<DocumentKind, StatusLook> = {
  DOCUMENT: { label: 'Document', color: 'gray' },
  OBJECT: { label: 'Objet', color: 'blue' },
  CLUE: { label: 'Indice', color: 'purple' },
};
