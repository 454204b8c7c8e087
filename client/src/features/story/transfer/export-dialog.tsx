import type { TypedDocumentNode } from '@apollo/client';
import { useApolloClient } from '@apollo/client/react';
import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { DownloadButton } from '../../../shared/download-button';
import { ExportDialog } from '../../../shared/spreadsheet/export-button';
import {
  CharactersFileDocument,
  useArchiveRightQuery,
  type CharactersFileQuery,
  type CharactersFileQueryVariables,
} from './transfer.generated';

const query: TypedDocumentNode<CharactersFileQuery, CharactersFileQueryVariables> = CharactersFileDocument;

function ArchiveOffer({ eventId }: { eventId: string }): ReactNode {
  const canArchive = useArchiveRightQuery({ variables: { eventId } }).data?.event?.viewerCan.duplicate;
  return (
    <>
      <Text textStyle="sm" color="fg.muted">
        Les intrigues, les relations et les images sont dans l’archive de l’événement
        {canArchive === false && ', que votre rôle ne permet pas d’exporter'}.
      </Text>
      {canArchive && (
        <DownloadButton path={`/downloads/events/${eventId}/archive`} colorPalette="gray">
          Exporter l’archive
        </DownloadButton>
      )}
    </>
  );
}

export function CharactersExportDialog({
  eventId,
  onClose,
}: {
  eventId: string;
  onClose: () => void;
}): ReactNode {
  const client = useApolloClient();
  return (
    <ExportDialog
      title="Exporter les personnages"
      footer={<ArchiveOffer eventId={eventId} />}
      fetchFile={async (format) =>
        (await client.query({ query, variables: { eventId, format }, fetchPolicy: 'no-cache' })).data
          ?.charactersFile
      }
      onClose={onClose}
    >
      Une ligne par personnage, <b>avec ses secrets et les notes MJ</b>&nbsp;: gardez ce fichier dans
      l’équipe.
    </ExportDialog>
  );
}
