import { Stack, Text } from '@chakra-ui/react';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { DownloadButton } from '../../shared/download-button';
import { Disclosure } from '../../shared/layout/disclosure';
import { Panel } from '../../shared/layout/panel';

interface Props {
  eventId: string;
  summary: string;
  files: { file: string; label: string; hint: string }[];
}

export function Downloads({ eventId, summary, files }: Props): ReactNode {
  return (
    <Panel py="0" md={{ py: '0' }}>
      <Disclosure summary={summary}>
        <Stack gap="3" pb="2">
          {files.map(({ file, label, hint }) => (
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
