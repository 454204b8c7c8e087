import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import type { StoryEntryKind } from '../../../../shared/api/schema.generated';
import { optionalText, requiredText } from '../../../../shared/forms/schema';
import { TextField } from '../../../../shared/forms/text-field';
import { RichTextField } from '../../editor/rich-text-field';
import { StoryItemDialog } from '../list/story-item-dialog';
import { refetching } from '../refetching';
import { StoryContentDocument } from '../story-content.generated';
import {
  useCreateStoryEntryMutation,
  useUpdateStoryEntryMutation,
  type EntryFormFragment,
} from './entries.generated';
import { ENTRY_KINDS } from './kinds';

const schema = z.object({ title: requiredText, description: optionalText, significance: optionalText });

interface Props {
  eventId: string;
  kind: StoryEntryKind;
  entry: EntryFormFragment | undefined;
  onClose: () => void;
}

export function EntryDialog({ eventId, kind, entry, onClose }: Props): ReactNode {
  const { what, titleLabel } = ENTRY_KINDS[kind];
  const [create] = useCreateStoryEntryMutation(refetching(StoryContentDocument, eventId));
  const [update] = useUpdateStoryEntryMutation();
  return (
    <StoryItemDialog
      what={what}
      item={entry}
      schema={schema}
      values={{
        title: entry?.title ?? '',
        description: entry?.description ?? '',
        significance: entry?.significance ?? '',
      }}
      summarize={({ title, description, significance }) => ({
        title: { label: titleLabel, text: title },
        description: { label: 'Description', text: description },
        significance: { label: 'Importance du lieu', text: significance },
      })}
      onCreate={(input) => create({ variables: { eventId, input: { ...input, kind } } })}
      onUpdate={(variables) => update({ variables })}
      onClose={onClose}
    >
      {(control) => (
        <>
          <TextField control={control} name="title" label={titleLabel} required />
          <RichTextField control={control} name="description" label="Description" />
          {kind === 'PLACE' && (
            <RichTextField control={control} name="significance" label="Importance du lieu" />
          )}
        </>
      )}
    </StoryItemDialog>
  );
}
