import type { ReactNode } from 'react';
import { useMay } from '../../shared/session/use-viewer';
import { NotesSection } from './notes-section';

export function PersonNotes({ userId }: { userId: string }): ReactNode {
  if (!useMay()('notes.manage')) return null;
  return <NotesSection filter={{ targetUserId: userId }} emptyTitle="Aucune note sur cette personne" />;
}
