import type { TypedDocumentNode } from '@apollo/client';
import { useApolloClient } from '@apollo/client/react';
import { Button, Stack, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import type { FileFormat } from '../../../shared/api/schema.generated';
import { useAction } from '../../../shared/api/use-action';
import { Modal } from '../../../shared/dialogs/modal';
import { DownloadButton } from '../../../shared/download-button';
import { FailureNotice } from '../../../shared/feedback/notice';
import { RadioCards } from '../../../shared/forms/radio-cards';
import { saveExportedFile } from '../../../shared/save-file';
import {
  CharactersFileDocument,
  useArchiveRightQuery,
  type CharactersFileQuery,
  type CharactersFileQueryVariables,
} from './transfer.generated';

const query: TypedDocumentNode<CharactersFileQuery, CharactersFileQueryVariables> = CharactersFileDocument;

const FORMATS = {
  XLSX: { label: 'Classeur XLSX', hint: 'Pour Excel, LibreOffice ou Google Sheets.' },
  CSV: { label: 'Fichier CSV', hint: 'Du texte simple, séparé par des points-virgules.' },
};

export function ExportDialog({ eventId, onClose }: { eventId: string; onClose: () => void }): ReactNode {
  const client = useApolloClient();
  const [format, setFormat] = useState<FileFormat>('XLSX');
  const canArchive = useArchiveRightQuery({ variables: { eventId } }).data?.event?.viewerCan.duplicate;
  const download = useAction(async () => {
    const { data } = await client.query({ query, variables: { eventId, format }, fetchPolicy: 'no-cache' });
    if (data) saveExportedFile(data.charactersFile);
    onClose();
  });
  return (
    <Modal kind="form" title="Exporter les personnages" onDismiss={onClose}>
      <Stack gap="4">
        <Text>
          Une ligne par personnage, <b>avec ses secrets et les notes MJ</b>&nbsp;: gardez ce fichier dans
          l’équipe.
        </Text>
        <RadioCards label="Format" options={FORMATS} value={format} onChange={setFormat} />
        <FailureNotice failure={download.failure} />
        <Button loading={download.isRunning} loadingText="Préparation" onClick={download.run}>
          Télécharger
        </Button>
        <Text textStyle="sm" color="fg.muted">
          Les intrigues, les relations et les images sont dans l’archive de l’événement
          {canArchive === false && ', que votre rôle ne permet pas d’exporter'}.
        </Text>
        {canArchive && (
          <DownloadButton path={`/downloads/events/${eventId}/archive`} colorPalette="gray">
            Exporter l’archive
          </DownloadButton>
        )}
      </Stack>
    </Modal>
  );
}
