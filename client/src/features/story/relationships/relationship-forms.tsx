import type { ReactNode } from 'react';
import { toast } from '../../../shared/feedback/toasts';
import { useApiForm } from '../../../shared/forms/use-api-form';
import type { Row } from '../../../shared/forms/use-versioned-form';
import { AutosavedDialog } from '../autosaved-dialog';
import { DraftDialog } from '../../../shared/dialogs/draft-dialog';
import { useDialogDraft } from '../../../shared/forms/use-dialog-draft';
import { useAutosave } from '../editor/use-autosave';
import type { CharacterNameFragment } from '../intrigues/intrigue-dialogs.generated';
import {
  useCreateRelationshipMutation,
  useUpdateRelationshipMutation,
  type RelationshipFormFragment,
} from './relationship-dialogs.generated';
import { PairFields, RelationshipFields } from './relationship-fields';
import { relationshipSchema, toRelationshipValues, type RelationshipValues } from './relationship-values';
import { sideLabel } from './sides';

export interface NewRelationshipProps {
  eventId: string;
  characterAId?: string;
  characterBId?: string;
  onClose: () => void;
}

export function NewRelationshipForm({
  eventId,
  characterAId = '',
  characterBId = '',
  characters,
  onClose,
}: NewRelationshipProps & { characters: CharacterNameFragment[] }): ReactNode {
  const [createRelationship] = useCreateRelationshipMutation({ onCompleted: () => toast('Relation créée') });
  const values = { ...toRelationshipValues(), characterAId, characterBId };
  const draft = useDialogDraft(`relationship:${eventId}`, { version: null, values }, onClose);
  const form = useApiForm({
    schema: relationshipSchema,
    initialValues: values,
    onSubmit: (input) => createRelationship({ variables: { eventId, input } }).then(draft.close),
  });
  return (
    <DraftDialog
      title="Créer une relation"
      form={form}
      submitLabel="Créer la relation"
      busyLabel="Création…"
      draft={draft}
    >
      <PairFields control={form.control} characters={characters} />
      <RelationshipFields control={form.control} characters={characters} />
    </DraftDialog>
  );
}

export function EditRelationshipForm({
  relationship,
  onClose,
}: {
  relationship: RelationshipFormFragment;
  onClose: () => void;
}): ReactNode {
  const { id, characterA, characterB } = relationship;
  const [updateRelationship] = useUpdateRelationshipMutation();
  const form = useAutosave({
    itemId: id,
    schema: relationshipSchema,
    latest: toRow(relationship),
    texts: {
      textA: sideLabel(characterA.name, characterB.name),
      textB: sideLabel(characterB.name, characterA.name),
      description: 'Note de l’équipe',
    },
    async onSave(changes, version) {
      const { data } = await updateRelationship({ variables: { id, input: { ...changes, version } } });
      return toRow(data?.updateRelationship ?? relationship);
    },
  });
  return (
    <AutosavedDialog title="Modifier la relation" itemId={id} form={form} onClose={onClose}>
      <RelationshipFields control={form.control} characters={[characterA, characterB]} />
    </AutosavedDialog>
  );
}

function toRow(relationship: RelationshipFormFragment): Row<RelationshipValues> {
  return { version: relationship.version, values: toRelationshipValues(relationship) };
}
