import { chakra, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { toast } from '../../../shared/feedback/toasts';
import { useApiForm } from '../../../shared/forms/use-api-form';
import type { Row } from '../../../shared/forms/use-versioned-form';
import { AutosavedDialog } from '../autosaved-dialog';
import { DraftDialog } from '../../../shared/dialogs/draft-dialog';
import { useDialogDraft } from '../../../shared/forms/use-dialog-draft';
import { useAutosave } from '../editor/use-autosave';
import { Attachments } from '../files/attachments';
import type { CharacterNameFragment } from '../intrigues/intrigue-dialogs.generated';
import {
  SavedFactionsDocument,
  useCreateFactionMutation,
  useUpdateFactionMutation,
  type FactionFormFragment,
} from './faction-dialogs.generated';
import { FactionFields } from './faction-fields';
import { factionSchema, toFactionValues, type FactionValues } from './faction-values';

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
  const values = toFactionValues();
  const draft = useDialogDraft(`faction:${eventId}`, { version: null, values }, onClose);
  const form = useApiForm({
    schema: factionSchema,
    initialValues: values,
    onSubmit: (input) => createFaction({ variables: { eventId, input } }).then(draft.close),
  });
  return (
    <DraftDialog
      title="Créer une faction"
      form={form}
      submitLabel="Créer la faction"
      busyLabel="Création…"
      draft={draft}
    >
      <FactionFields control={form.control} characters={characters} />
    </DraftDialog>
  );
}

export function EditFactionDialog({
  faction,
  characters,
  onClose,
}: Omit<Props, 'eventId'> & { faction: FactionFormFragment }): ReactNode {
  const [updateFaction] = useUpdateFactionMutation();
  const form = useAutosave({
    itemId: faction.id,
    schema: factionSchema,
    latest: toRow(faction),
    texts: {
      name: 'Nom de la faction',
      description: 'Description',
      membersText: 'Texte réservé aux membres',
    },
    async onSave(changes, version) {
      const { data } = await updateFaction({ variables: { id: faction.id, input: { ...changes, version } } });
      return toRow(data?.updateFaction ?? faction);
    },
  });
  return (
    <AutosavedDialog title="Modifier la faction" itemId={faction.id} form={form} onClose={onClose}>
      <FactionFields control={form.control} characters={characters} />
      <chakra.fieldset minW="0">
        <chakra.legend fontFamily="heading" fontWeight="semibold">
          Pièces jointes
        </chakra.legend>
        <Text mt="1" mb="2" textStyle="sm" color="fg.muted">
          Elles rejoignent la fiche complète de chaque membre.
        </Text>
        <Attachments of="factions" id={faction.id} attachments={faction.attachments ?? []} canEdit />
      </chakra.fieldset>
    </AutosavedDialog>
  );
}

function toRow(faction: FactionFormFragment): Row<FactionValues> {
  return { version: faction.version, values: toFactionValues(faction) };
}
