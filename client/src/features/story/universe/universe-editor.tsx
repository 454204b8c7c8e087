import type { ReactNode } from 'react';

import * as z from 'zod/mini';
import { optionalText } from '../../../shared/forms/schema';
import type { Row } from '../../../shared/forms/use-versioned-form';
import { Panel } from '../../../shared/layout/panel';
import { AskButton } from '../assistant/ask/ask-button';
import { useOutdateCompleteness } from '../../../shared/api/use-outdate-completeness';
import { EditorBar } from '../editor/editor-bar';
import { RichTextField } from '../editor/rich-text-field';
import { useAutosave } from '../editor/use-autosave';
import { UNIVERSE_BLOCKS, UNIVERSE_FIELDS, type UniverseField } from './blocks';
import { useUpdateUniverseMutation, type UniverseFormFragment } from './team-universe.generated';

function byField<Value>(read: (field: UniverseField) => Value): Record<UniverseField, Value> {
  return Object.fromEntries(UNIVERSE_FIELDS.map((field) => [field, read(field)])) as Record<
    UniverseField,
    Value
  >;
}

const schema = z.object(byField(() => optionalText));
const texts = byField((field) => UNIVERSE_BLOCKS[field].label);

function toRow(universe: UniverseFormFragment): Row<z.input<typeof schema>> {
  return { version: universe.version, values: byField((field) => universe[field] ?? '') };
}

export function UniverseEditor({ universe }: { universe: UniverseFormFragment }): ReactNode {
  const { id: eventId } = universe;

  const [updateUniverse] = useUpdateUniverseMutation();
  const outdateCompleteness = useOutdateCompleteness(eventId);
  const form = useAutosave({
    itemId: eventId,
    schema,
    texts,
    latest: toRow(universe),
    async onSave(changes, version) {
      const { data } = await updateUniverse({ variables: { eventId, input: { ...changes, version } } });
      const saved = data?.updateUniverse ?? universe;
      if (UNIVERSE_FIELDS.some((field) => !saved[field] !== !universe[field])) outdateCompleteness();
      return toRow(saved);
    },
  });

  return (
    <>
      <EditorBar eventId={eventId} itemId={eventId} form={form} />
      {UNIVERSE_FIELDS.map((field) => (
        <Panel key={field} gap="1">
          <RichTextField control={form.control} name={field} rows={4} {...UNIVERSE_BLOCKS[field]} />
          <AskButton
            eventId={eventId}
            task={field.toUpperCase() as Uppercase<UniverseField>}
            aria-label={`Générer avec IA\u00a0: ${texts[field]}`}
            variant="ghost"
            alignSelf="end"
            px="3"
            me="-3"
            mb="-3"
          />
        </Panel>
      ))}
    </>
  );
}
