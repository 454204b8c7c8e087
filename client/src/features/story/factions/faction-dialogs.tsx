import type { ReactNode } from 'react';
import { FormDialog } from '../../../shared/dialogs/form-dialog';
import { toast } from '../../../shared/feedback/toasts';
import { useApiForm } from '../../../shared/forms/use-api-form';
import { useVersionedForm } from '../../../shared/forms/use-versioned-form';
import type { CharacterNameFragment } from '../intrigues/intrigue-dialogs.generated';
import {
  SavedFactionsDocument,
  useCreateFactionMutation,
  useUpdateFactionMutation,
  type FactionFormFragment,
} from './faction-dialogs.generated';
import { FactionFields } from './faction-fields';
import { factionSchema, summarizeFaction, toFactionValues } from './faction-values';

interface Props {
  eventId: string;
  characters: CharacterNameFragment[];
  onClose: () => void;
}

export function NewFactionDialog({ eventId, characters, onClose }: Props): ReactNode {
  const [createFaction] = useCreateFactionMutation({
    refetchQueries: [{ query: SavedFactionsDocument, variables: { eventId } }],
    onCompleted: () => toast('Faction créée'),
  });
  const form = useApiForm({
    schema: factionSchema,
    initialValues: toFactionValues(),
    onSubmit: (input) => createFaction({ variables: { eventId, input } }).then(onClose),
  });
  return (
    <FormDialog
      title="Créer une faction"
      form={form}
      submitLabel="Créer la faction"
      busyLabel="Création…"
      onClose={onClose}
    >
      <FactionFields control={form.control} characters={characters} />
    </FormDialog>
  );
}

export function EditFactionDialog({
  eventId,
  faction,
  characters,
  onClose,
}: Props & { faction: FactionFormFragment }): ReactNode {
  const [updateFaction] = useUpdateFactionMutation({
    refetchQueries: [{ query: SavedFactionsDocument, variables: { eventId } }],
    onCompleted: () => toast('Faction mise à jour'),
  });
  const form = useVersionedForm({
    schema: factionSchema,
    latest: { version: faction.version, values: toFactionValues(faction) },
    summarize: (values) => summarizeFaction(values, characters),
    onSubmit: (input, version) =>
      updateFaction({ variables: { id: faction.id, input: { ...input, version } } }).then(onClose),
  });
  return (
    <FormDialog
      title="Modifier la faction"
      form={form}
      submitLabel="Sauvegarder"
      busyLabel="Sauvegarde…"
      onClose={onClose}
    >
      <FactionFields control={form.control} characters={characters} />
    </FormDialog>
  );
}
