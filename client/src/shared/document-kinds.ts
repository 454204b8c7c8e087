import type { DocumentKind } from './api/schema.generated';
import type { StatusLook } from './layout/status-badge';

export const DOCUMENT_KINDS: Record<DocumentKind, StatusLook> = {
  DOCUMENT: { label: 'Document', color: 'blue' },
  OBJECT: { label: 'Objet', color: 'yellow' },
  CLUE: { label: 'Indice', color: 'purple' },
};
