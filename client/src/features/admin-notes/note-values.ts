import * as z from 'zod/mini';
import { commaList, optionalText, requiredText } from '../../shared/forms/schema';
import type { Summary } from '../../shared/forms/use-versioned-form';
import type { AdminNoteCardFragment } from './notes.generated';
import { NOTE_TYPES, VISIBILITIES } from './wording';

export const noteSchema = z.object({
  title: requiredText,
  content: requiredText,
  noteType: z.enum(['GENERAL', 'SUPPORT', 'WARNING', 'INCIDENT']),
  visibility: z.enum(['ADMIN_ONLY', 'SUPERADMIN_ONLY', 'AUTHOR_ONLY']),
  targetUserId: optionalText,
  tags: commaList,
  isImportant: z.boolean(),
});

type Values = z.input<typeof noteSchema>;

export function blankNote(targetUserId = ''): Values {
  return {
    title: '',
    content: '',
    noteType: 'GENERAL',
    visibility: 'ADMIN_ONLY',
    targetUserId,
    tags: '',
    isImportant: false,
  };
}

export function valuesOf(note: AdminNoteCardFragment): Values {
  const { title, content, noteType, visibility, isImportant } = note;
  const targetUserId = note.targetUser?.id ?? '';
  return { title, content, noteType, visibility, targetUserId, tags: note.tags.join(', '), isImportant };
}

export function summarizeNote(values: Values, targetName = ''): Summary<Values> {
  return {
    title: { label: 'Titre', text: values.title },
    content: { label: 'Contenu', text: values.content },
    noteType: { label: 'Type', text: NOTE_TYPES[values.noteType] },
    visibility: { label: 'Visibilité', text: VISIBILITIES[values.visibility] },
    targetUserId: { label: 'Personne concernée', text: targetName },
    tags: { label: 'Mots-clés', text: values.tags },
    isImportant: { label: 'Note importante', text: values.isImportant ? 'Oui' : 'Non' },
  };
}
