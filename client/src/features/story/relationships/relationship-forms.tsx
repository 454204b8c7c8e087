import type { ReactNode } from 'react';
import { FormDialog } from '../../../shared/dialogs/form-dialog';
import { toast } from '../../../shared/feedback/toasts';
import { useApiForm } from '../../../shared/forms/use-api-form';
import { useVersionedForm } from '../../../shared/forms/use-versioned-form';
import type { CharacterNameFragment } from '../intrigues/intrigue-dialogs.generated';
import {
  useCreateRelationshipMutation,
  useUpdateRelationshipMutation,
  type RelationshipFormFragment,
} from './relationship-dialogs.generated';
import { PairFields, RelationshipFields } from './relationship-fields';
import { relationshipSchema, summarizeRelationship, toRelationshipValues } from './relationship-values';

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
  const form = useApiForm({
    schema: relationshipSchema,
    initialValues: { ...toRelationshipValues(), characterAId, characterBId },
    onSubmit: (input) => createRelationship({ variables: { eventId, input } }).then(onClose),
  });
  return (
    <FormDialog
      title="Créer une relation"
      form={form}
      submitLabel="Créer la relation"
      busyLabel="Création…"
      onClose={onClose}
    >
      <PairFields control={form.control} characters={characters} />
      <RelationshipFields control={form.control} characters={characters} />
    </FormDialog>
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
  const [updateRelationship] = useUpdateRelationshipMutation({
    onCompleted: () => toast('Relation mise à jour'),
  });
  const form = useVersionedForm({
    schema: relationshipSchema,
    latest: { version: relationship.version, values: toRelationshipValues(relationship) },
    summarize: (values) => summarizeRelationship(values, relationship),
    async onSubmit({ type, textA, textB, isSecret, description }, version) {
      const input = { type, textA, textB, isSecret, description, version };
      await updateRelationship({ variables: { id, input } });
      onClose();
    },
  });
  return (
    <FormDialog
      title="Modifier la relation"
      form={form}
      submitLabel="Sauvegarder"
      busyLabel="Sauvegarde…"
      onClose={onClose}
    >
      <RelationshipFields control={form.control} characters={[characterA, characterB]} />
    </FormDialog>
  );
}
