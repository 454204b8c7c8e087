import type { ReactNode } from 'react';
import { NotesSection } from './notes-section';

export function PersonNotes({ userId }: { userId: string }): ReactNode {
  return <NotesSection filter={{ targetUserId: userId }} emptyTitle="Aucune note sur cette personne" />;
}
