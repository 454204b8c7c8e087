import type { TypedDocumentNode } from '@apollo/client';
import { useApolloClient } from '@apollo/client/react';
import { useState, type ReactNode } from 'react';
import type { AccountingList } from '../../../shared/api/schema.generated';
import { RadioCards } from '../../../shared/forms/radio-cards';
import { ExportButton } from '../../../shared/spreadsheet/export-button';
import {
  AccountingFileDocument,
  type AccountingFileQuery,
  type AccountingFileQueryVariables,
} from './overview.generated';

const query: TypedDocumentNode<AccountingFileQuery, AccountingFileQueryVariables> = AccountingFileDocument;

const LISTS = {
  JOURNAL: { label: 'Journal', hint: 'Une ligne par écriture.' },
  BALANCES: { label: 'Soldes', hint: 'Une ligne par personne.' },
};

export function AccountingExport({ eventId }: { eventId: string }): ReactNode {
  const client = useApolloClient();
  const [list, setList] = useState<AccountingList>('JOURNAL');
  return (
    <ExportButton
      title="Export comptable"
      choices={<RadioCards label="Contenu" options={LISTS} value={list} onChange={setList} />}
      fetchFile={async (format) => {
        const variables = { eventId, list, format };
        return (await client.query({ query, variables, fetchPolicy: 'no-cache' })).data?.accountingFile;
      }}
    >
      Pour votre comptabilité, ou pour pointer un relevé bancaire.
    </ExportButton>
  );
}
