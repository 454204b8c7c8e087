import type { TypedDocumentNode } from '@apollo/client';
import { skipToken, useQuery } from '@apollo/client/react';
import {
  KnownSecretsDocument,
  type KnownSecretsQuery,
  type KnownSecretsQueryVariables,
} from './known-secrets.generated';

const knownSecrets: TypedDocumentNode<KnownSecretsQuery, KnownSecretsQueryVariables> = KnownSecretsDocument;

/** The players who have opened a sheet. Null when that could not be read. */
export function useReaderIds(eventId: string, isNeeded: boolean): string[] | null {
  const { data, error } = useQuery(knownSecrets, isNeeded ? { variables: { eventId } } : skipToken);
  if (error) return null;
  return data?.casting.players.filter(({ knownSheets }) => knownSheets.length > 0).map(({ id }) => id) ?? [];
}
