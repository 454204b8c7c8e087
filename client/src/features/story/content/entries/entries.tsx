import type { ReactNode } from 'react';
import type { StoryEntryKind } from '../../../../shared/api/schema.generated';
import { quote } from '../../../../shared/format/text';
import { Detail, Details } from '../../../../shared/layout/details';
import { Section } from '../../../../shared/layout/section';
import { StoryText } from '../../../../shared/story-text/story-text';
import { UndoBar } from '../../undo/undo-bar';
import { AddButton } from '../../../../shared/items/add-button';
import { ItemActions } from '../../../../shared/items/item-actions';
import { ItemEditor, NEW } from '../../../../shared/items/item-editor';
import { ItemList } from '../../../../shared/items/item-list';
import { ItemTitle } from '../../../../shared/items/item-title';
import { useEdited } from '../list/use-edited';
import { useDeleteStoryEntryMutation, type StoryContentFragment } from '../story-content.generated';
import { useContentList } from '../use-content-list';
import type { EntryFormFragment } from './entries.generated';
import { EntryDialog } from './entry-dialog';
import { ENTRY_KINDS } from './kinds';

interface Props {
  event: StoryContentFragment;
  kind: StoryEntryKind;
  /** Shown above the list. */
  children?: ReactNode;
}

export function Entries({ event, kind, children }: Props): ReactNode {
  const { heading, what, empty } = ENTRY_KINDS[kind];
  const { writeStory } = event.viewerCan;
  const entries = event.storyEntries?.filter((entry) => entry.kind === kind) ?? [];
  const [editedId, edit] = useEdited(kind, entries);
  const { deletions, reorder } = useContentList(event.id);
  const [deleteEntry] = useDeleteStoryEntryMutation();

  async function remove({ id, title }: EntryFormFragment): Promise<void> {
    await deleteEntry({ variables: { id } });
    deletions.add({ id, message: `Vous avez supprimé ${quote(title)}.` });
  }

  return (
    <Section title={heading} actions={writeStory && <AddButton what={what} onClick={() => edit(NEW)} />}>
      {children}
      <ItemList label={heading} items={entries} empty={empty}>
        {(entry, index) => (
          <>
            <ItemTitle isGenerated={entry.isGenerated}>
              {kind === 'KEY_EVENT' ? `${index + 1}.\u00a0${entry.title}` : entry.title}
            </ItemTitle>
            {entry.description && <StoryText text={entry.description} />}
            {entry.significance && (
              <Details>
                <Detail label="Importance du lieu">
                  <StoryText text={entry.significance} />
                </Detail>
              </Details>
            )}
            {writeStory && (
              <ItemActions
                id={entry.id}
                name={entry.title}
                siblings={entries}
                onReorder={reorder}
                onEdit={() => edit(entry.id)}
                onDelete={() => remove(entry)}
              />
            )}
          </>
        )}
      </ItemList>
      <UndoBar deletions={deletions} />
      <ItemEditor editedId={writeStory ? editedId : undefined} items={entries}>
        {(entry) => <EntryDialog eventId={event.id} kind={kind} entry={entry} onClose={() => edit()} />}
      </ItemEditor>
    </Section>
  );
}
