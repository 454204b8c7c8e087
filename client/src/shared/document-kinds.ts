import type { DocumentKind } from './api/schema.generated';
import type { StatusLook } from './layout/status-badge';

export const DOCUMENT_KINDS: Record<DocumentKind, StatusLook> = {
  DOCUMENT: { label: 'Document', color: 'gray' },
  OBJECT: { label: 'Objet', color: 'blue' },
  CLUE: { label: 'Indice', color: 'purple' },
};
