import type { ReactNode } from 'react';
import { SelectField } from '../../../shared/forms/select-field';
import { TextField } from '../../../shared/forms/text-field';
import { EditorBar } from '../editor/editor-bar';
import { EditorHeading } from '../editor/editor-heading';
import { RichTextField } from '../editor/rich-text-field';
import { TextListField } from '../editor/text-list-field';
import { useAutosave } from '../editor/use-autosave';
import { IntrigueLayout } from './intrigue-layout';
import { useUpdateIntrigueMutation, type IntriguePageFragment } from './intrigue-screen.generated';
import { INTRIGUE_TYPES, intrigueSchema, partLabel, toIntrigueRow } from './intrigue-values';
import { PartFields } from './part-fields';
import { toOptions } from '../to-options';

const TEXTS = { title: 'Titre', description: 'Description', phases: 'Phase', resolution: 'Résolution' };

export function IntrigueEditor({ intrigue }: { intrigue: IntriguePageFragment }): ReactNode {
  const { id, title, event } = intrigue;
  const [updateIntrigue] = useUpdateIntrigueMutation();
  const form = useAutosave({
    itemId: id,
    schema: intrigueSchema,
    latest: toIntrigueRow(intrigue),
    texts: {
      ...TEXTS,
      ...Object.fromEntries(
        event.characters.map((character) => [`parts.${character.id}`, partLabel(character.name)]),
      ),
    },
    async onSave(changes, version) {
      const { data } = await updateIntrigue({ variables: { id, input: { ...changes, version } } });
      return toIntrigueRow(data?.updateIntrigue ?? intrigue);
    },
  });
  const { control } = form;
  return (
    <>
      <EditorHeading title={title} isGenerated={intrigue.isGenerated} />
      <EditorBar eventId={event.id} itemId={id} form={form} />
      <IntrigueLayout
        forTeam={
          <>
            <TextField control={control} name="title" label={TEXTS.title} required />
            <SelectField
              control={control}
              name="importance"
              label="Type"
              options={toOptions(INTRIGUE_TYPES)}
            />
            <RichTextField
              control={control}
              name="description"
              label={TEXTS.description}
              hint="Tapez @ pour citer un personnage."
              rows={4}
            />
            <TextListField
              control={control}
              name="phases"
              label={TEXTS.phases}
              theItem="la phase"
              addLabel="Ajouter une phase"
            />
            <RichTextField control={control} name="resolution" label={TEXTS.resolution} />
          </>
        }
        forPlayers={<PartFields control={control} characters={event.characters} />}
      />
    </>
  );
}
