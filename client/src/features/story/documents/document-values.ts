import * as z from 'zod/mini';
import type { DocumentKind } from '../../../shared/api/schema.generated';
import { optionalText, requiredText } from '../../../shared/forms/schema';
import type { WrittenDocumentFragment } from './documents.generated';

/** What saves itself. Who reads it never does: see `SharingDialog`. */
export const documentSchema = z.object({
  title: requiredText,
  kind: z.custom<DocumentKind>(),
  text: optionalText,
  masterNotes: optionalText,
});

export type DocumentValues = z.input<typeof documentSchema>;
export type DocumentInput = z.output<typeof documentSchema>;

export function toDocumentValues(document: Partial<WrittenDocumentFragment>): DocumentValues {
  return {
    title: document.title ?? '',
    kind: document.kind ?? 'DOCUMENT',
    text: document.text ?? '',
    masterNotes: document.masterNotes ?? '',
  };
}
