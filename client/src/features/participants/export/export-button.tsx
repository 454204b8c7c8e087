import type { TypedDocumentNode } from '@apollo/client';
import { useApolloClient } from '@apollo/client/react';
import type { ButtonProps } from '@chakra-ui/react';
import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { RadioCards } from '../../../shared/forms/radio-cards';
import { ExportDialog } from '../../../shared/spreadsheet/export-button';
import type { ParticipantsEventFragment } from '../participants.generated';
import {
  ParticipantsFileDocument,
  type ParticipantsFileQuery,
  type ParticipantsFileQueryVariables,
} from './export.generated';
import { exportsOf, type Subsets } from './exports';

interface Props {
  event: ParticipantsEventFragment;
  subsets: Subsets;
}

const query: TypedDocumentNode<ParticipantsFileQuery, ParticipantsFileQueryVariables> =
  ParticipantsFileDocument;

export function ExportButton({ event, subsets, ...look }: Props & ButtonProps): ReactNode {
  return (
    event.viewerCan.export && (
      <DialogButton
        {...look}
        dialog={(close) => <ListsDialog event={event} subsets={subsets} onClose={close} />}
      >
        <Download />
        Exporter
      </DialogButton>
    )
  );
}

function ListsDialog({ event, subsets, onClose }: Props & { onClose: () => void }): ReactNode {
  const client = useApolloClient();
  // Read once: a refresh behind the dialog must not change what was chosen.
  const [options] = useState(() =>
    Object.fromEntries(exportsOf(event, subsets).map((one) => [one.label, one])),
  );
  const [choice, setChoice] = useState(Object.keys(options)[0] ?? '');

  return (
    <ExportDialog
      title="Exporter"
      choices={
        <RadioCards label="Quelle liste&nbsp;?" options={options} value={choice} onChange={setChoice} />
      }
      caution="Ce fichier contient des données personnelles&nbsp;: supprimez-le après le jeu. Chaque export est noté au journal."
      fetchFile={async (format) => {
        const { list = 'ALL', ids } = options[choice] ?? {};
        const variables = { eventId: event.id, list, format, ids };
        return (await client.query({ query, variables, fetchPolicy: 'no-cache' })).data?.participantsFile;
      }}
      onClose={onClose}
    />
  );
}
