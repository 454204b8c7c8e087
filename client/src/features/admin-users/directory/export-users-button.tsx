import type { TypedDocumentNode } from '@apollo/client';
import { useApolloClient } from '@apollo/client/react';
import type { ReactNode } from 'react';
import { count } from '../../../shared/format/text';
import { ExportButton } from '../../../shared/spreadsheet/export-button';
import { UsersFileDocument, type UsersFileQuery, type UsersFileQueryVariables } from '../users.generated';
import type { UserSelection } from './use-user-selection';

const query: TypedDocumentNode<UsersFileQuery, UsersFileQueryVariables> = UsersFileDocument;

export function ExportUsersButton({
  selection,
  total,
}: {
  selection: UserSelection;
  total: number;
}): ReactNode {
  const client = useApolloClient();
  return (
    <ExportButton
      title="Exporter les utilisateurs"
      fetchFile={async (format) => {
        const { data } = await client.query({
          query,
          variables: { ...selection, format },
          fetchPolicy: 'no-cache',
        });
        return data?.usersFile;
      }}
    >
      Le fichier suit la recherche et les filtres&nbsp;: {count(total, 'utilisateur')}. Il contient des
      données personnelles, et chaque export est noté au journal.
    </ExportButton>
  );
}
