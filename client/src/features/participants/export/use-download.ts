import type { TypedDocumentNode } from '@apollo/client';
import { useApolloClient } from '@apollo/client/react';
import { saveExportedFile } from '../../../shared/save-file';
import {
  ParticipantsFileDocument,
  type ParticipantsFileQuery,
  type ParticipantsFileQueryVariables,
} from './export.generated';

const query: TypedDocumentNode<ParticipantsFileQuery, ParticipantsFileQueryVariables> =
  ParticipantsFileDocument;

export function useDownload(): (variables: ParticipantsFileQueryVariables) => Promise<void> {
  const client = useApolloClient();
  return async (variables) => {
    // Not a watched query: a refresh of the screen would export again, and each export is journalled.
    const { data } = await client.query({ query, variables, fetchPolicy: 'no-cache' });
    if (data) saveExportedFile(data.participantsFile);
  };
}
