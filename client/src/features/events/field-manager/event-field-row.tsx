import type { ReactNode } from 'react';
import { FormDialog } from '../../../shared/dialogs/form-dialog';
import { EditorFields } from '../form/editor-fields';
import type { EventFormFragment } from '../form/event-form.generated';
import { toEventValues } from '../form/event-values';
import { EVENT_FIELDS, type FieldName } from '../form/field-definitions';
import { FieldValue } from '../form/field-value';
import { hasTiers, TierPrices } from '../form/tier-prices';
import { useEventEditor } from '../form/use-event-editor';
import { FieldRow } from './field-row';

interface Props {
  event: EventFormFragment;
  name: FieldName;
}

export function EventFieldRow({ event, name, action }: Props & { action: ReactNode }): ReactNode {
  if (name === 'priceCents' && hasTiers(event)) {
    return (
      <FieldRow label="Prix">
        <TierPrices event={event} />
      </FieldRow>
    );
  }
  return (
    <FieldRow
      label={EVENT_FIELDS[name].label}
      action={action}
      dialog={(close) => <FieldDialog event={event} name={name} onClose={close} />}
    >
      <FieldValue name={name} values={toEventValues(event)} />
    </FieldRow>
  );
}

function FieldDialog({ event, name, onClose }: Props & { onClose: () => void }): ReactNode {
  const editor = useEventEditor(event, [name], onClose);
  return (
    <FormDialog
      title="Modifier l’événement"
      form={editor.form}
      submitLabel="Sauvegarder"
      busyLabel="Sauvegarde…"
      failureTitle="Erreur lors de la mise à jour de l’événement"
      onClose={onClose}
    >
      <EditorFields editor={editor} names={[name]} />
    </FormDialog>
  );
}
