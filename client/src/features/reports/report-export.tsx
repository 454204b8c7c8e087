import type { TypedDocumentNode } from '@apollo/client';
import { useApolloClient } from '@apollo/client/react';
import type { ReactNode } from 'react';
import { ExportButton } from '../../shared/spreadsheet/export-button';
import { ReportFileDocument, type ReportFileQuery, type ReportFileQueryVariables } from './reports.generated';
import type { Period } from './use-period';

const query: TypedDocumentNode<ReportFileQuery, ReportFileQueryVariables> = ReportFileDocument;

export function ReportExport(period: Period): ReactNode {
  const client = useApolloClient();
  return (
    <ExportButton
      title="Exporter le rapport"
      fetchFile={async (format) => {
        const variables = { ...period, format };
        return (await client.query({ query, variables, fetchPolicy: 'no-cache' })).data?.reportFile;
      }}
    >
      Le fichier a une ligne par barre des graphiques, puis le total.
    </ExportButton>
  );
}
