import type { ReactNode } from 'react';
import { NoteList } from '../../shared/lists/note-list';

export function Sentences({ label, texts }: { label: string; texts: string[] }): ReactNode {
  return <NoteList label={label} notes={texts.map((text) => ({ text }))} />;
}
