import type { TypedDocumentNode } from '@apollo/client';
import { useApolloClient } from '@apollo/client/react';
import { Box, Button, Flex } from '@chakra-ui/react';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AuditFilter, FileFormat } from '../../shared/api/schema.generated';
import { useAction } from '../../shared/api/use-action';
import { FailureNotice } from '../../shared/feedback/notice';
import { saveExportedFile } from '../../shared/save-file';
import {
  AuditFileDocument,
  AuditJournalDocument,
  type AuditFileQuery,
  type AuditFileQueryVariables,
} from './journal.generated';

const query: TypedDocumentNode<AuditFileQuery, AuditFileQueryVariables> = AuditFileDocument;

export function ExportButtons({ filter }: { filter: AuditFilter }): ReactNode {
  return (
    <Flex gap="2" wrap="wrap">
      <ExportButton filter={filter} format="XLSX" />
      <ExportButton filter={filter} format="CSV" />
    </Flex>
  );
}

function ExportButton(variables: { filter: AuditFilter; format: FileFormat }): ReactNode {
  const client = useApolloClient();
  const download = useAction(async () => {
    const { data } = await client.query({ query, variables, fetchPolicy: 'no-cache' });
    if (data) saveExportedFile(data.auditFile);
    // The export is itself a line of the journal.
    await client.refetchQueries({ include: [AuditJournalDocument] });
  });
  return (
    <>
      <Button variant="outline" loading={download.isRunning} loadingText="Export…" onClick={download.run}>
        <Download />
        Exporter en {variables.format}
      </Button>
      {download.failure && (
        <Box w="full" order="1">
          <FailureNotice failure={download.failure} />
        </Box>
      )}
    </>
  );
}
