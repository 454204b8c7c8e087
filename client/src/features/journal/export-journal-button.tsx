import type { TypedDocumentNode } from '@apollo/client';
import { useApolloClient } from '@apollo/client/react';
import type { ReactNode } from 'react';
import type { AuditFilter } from '../../shared/api/schema.generated';
import { ExportButton } from '../../shared/spreadsheet/export-button';
import {
  AuditFileDocument,
  AuditJournalDocument,
  type AuditFileQuery,
  type AuditFileQueryVariables,
} from './journal.generated';

const query: TypedDocumentNode<AuditFileQuery, AuditFileQueryVariables> = AuditFileDocument;

export function ExportJournalButton({ filter }: { filter: AuditFilter }): ReactNode {
  const client = useApolloClient();
  return (
    <ExportButton
      title="Exporter le journal"
      fetchFile={async (format) => {
        const { data } = await client.query({
          query,
          variables: { filter, format },
          fetchPolicy: 'no-cache',
        });
        // The export is itself a line of the journal.
        void client.refetchQueries({ include: [AuditJournalDocument] });
        return data?.auditFile;
      }}
    >
      Le fichier contient les actions que retiennent vos filtres, 100&nbsp;000 au plus. L’export est lui-même
      inscrit au journal.
    </ExportButton>
  );
}
