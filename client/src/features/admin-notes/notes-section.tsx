import { Text } from '@chakra-ui/react';
import { Plus, StickyNote } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AdminNoteFilter } from '../../shared/api/schema.generated';
import { DialogButton } from '../../shared/dialogs/dialog-button';
import { EmptyState } from '../../shared/feedback/empty-state';
import { QueryResult } from '../../shared/feedback/query-result';
import { Section } from '../../shared/layout/section';
import { ServerPagedList, usePaging } from '../../shared/lists/server-paged-list';
import { NoteCard } from './note-card';
import { NoteDialog } from './note-dialog';
import { useAdminNotesQuery } from './notes.generated';

interface Props {
  filter: AdminNoteFilter;
  emptyTitle: string;
  /** The controls of the filter. */
  children?: ReactNode;
}

export function NotesSection({ filter, emptyTitle, children }: Props): ReactNode {
  const paging = usePaging({ list: 'notes', limit: 10 });
  const userId = filter.targetUserId ?? undefined;
  return (
    <Section
      title="Notes administratives"
      actions={
        <DialogButton variant="outline" dialog={(close) => <NoteDialog userId={userId} onClose={close} />}>
          <Plus />
          Nouvelle note
        </DialogButton>
      }
    >
      <Text color="fg.muted">La personne concernée par une note ne la voit pas sur le site.</Text>
      {children}
      <QueryResult of="des notes" query={useAdminNotesQuery({ variables: { filter, ...paging.variables } })}>
        {({ adminNotes }) => (
          <ServerPagedList
            label="Notes administratives"
            page={adminNotes}
            paging={paging}
            empty={<EmptyState icon={StickyNote} title={emptyTitle} />}
          >
            {(note) => <NoteCard note={note} />}
          </ServerPagedList>
        )}
      </QueryResult>
    </Section>
  );
}
