import { Stack, Text } from '@chakra-ui/react';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { DownloadButton } from '../../../shared/download-button';
import { Disclosure } from '../../../shared/layout/disclosure';
import { Panel } from '../../../shared/layout/panel';

const DOWNLOADS = [
  { file: 'sheets.pdf', label: 'Toutes les fiches (PDF)', hint: 'En un seul document, prêt à imprimer.' },
  { file: 'sheets.zip', label: 'Un PDF par fiche (ZIP)', hint: 'Avec leurs pièces jointes.' },
  { file: 'book.pdf', label: 'Livre du MJ (PDF)', hint: 'Toute l’histoire, pour l’équipe seulement.' },
];

export function SheetDownloads({ eventId }: { eventId: string }): ReactNode {
  return (
    <Panel py="0" md={{ py: '0' }}>
      <Disclosure summary="Télécharger et imprimer">
        <Stack gap="3" pb="2">
          {DOWNLOADS.map(({ file, label, hint }) => (
            <Stack key={file} gap="1">
              <DownloadButton path={`/downloads/events/${eventId}/${file}`}>
                <Download />
                {label}
              </DownloadButton>
              <Text textStyle="sm" color="fg.muted">
                {hint}
              </Text>
            </Stack>
          ))}
        </Stack>
      </Disclosure>
    </Panel>
  );
}
