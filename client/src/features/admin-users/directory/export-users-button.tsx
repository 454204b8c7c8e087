import type { TypedDocumentNode } from '@apollo/client';
import { useApolloClient } from '@apollo/client/react';
import type { ReactNode } from 'react';
import { ExportButton } from '../../../shared/admin/export-button';
import { count } from '../../../shared/format/text';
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
        // Not a watched query: a refresh of the screen would export again, and each export is journalled.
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
