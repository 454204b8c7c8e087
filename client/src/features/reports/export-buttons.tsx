import type { TypedDocumentNode } from '@apollo/client';
import { useApolloClient } from '@apollo/client/react';
import { Box, Button, Flex } from '@chakra-ui/react';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAction } from '../../shared/api/use-action';
import { FailureNotice } from '../../shared/feedback/notice';
import { saveExportedFile } from '../../shared/save-file';
import { ReportFileDocument, type ReportFileQuery, type ReportFileQueryVariables } from './reports.generated';
import type { Period } from './use-period';

const query: TypedDocumentNode<ReportFileQuery, ReportFileQueryVariables> = ReportFileDocument;

export function ExportButtons(period: Period): ReactNode {
  return (
    <Flex gap="2" wrap="wrap">
      <ExportButton {...period} format="XLSX" label="Exporter (Excel)" />
      <ExportButton {...period} format="CSV" label="Exporter (CSV)" />
    </Flex>
  );
}

function ExportButton({ label, ...variables }: ReportFileQueryVariables & { label: string }): ReactNode {
  const client = useApolloClient();
  const download = useAction(async () => {
    const { data } = await client.query({ query, variables, fetchPolicy: 'no-cache' });
    if (data) saveExportedFile(data.reportFile);
  });
  return (
    <>
      <Button
        variant="outline"
        px="3"
        loading={download.isRunning}
        loadingText={label}
        onClick={download.run}
      >
        <Download />
        {label}
      </Button>
      {download.failure && (
        <Box w="full" order="1">
          <FailureNotice failure={download.failure} />
        </Box>
      )}
    </>
  );
}
