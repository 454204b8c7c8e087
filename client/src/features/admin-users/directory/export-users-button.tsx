import { useApolloClient } from '@apollo/client/react';
import type { ReactNode } from 'react';
import { ExportButton } from '../../../shared/admin/export-button';
import { count } from '../../../shared/format/text';
import { UsersFileDocument, type UsersFileQuery, type UsersFileQueryVariables } from '../users.generated';
import type { UserSelection } from './use-user-selection';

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
        const { data } = await client.query<UsersFileQuery, UsersFileQueryVariables>({
          query: UsersFileDocument,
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
