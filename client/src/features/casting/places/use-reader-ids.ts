import { useKnownSecretsQuery } from './known-secrets.generated';

/** The players who have opened a sheet. Null when that could not be read. */
export function useReaderIds(eventId: string, isNeeded: boolean): string[] | null {
  const { data, error } = useKnownSecretsQuery({ variables: { eventId }, skip: !isNeeded });
  if (error) return null;
  return data?.casting.players.filter(({ knownSheets }) => knownSheets.length > 0).map(({ id }) => id) ?? [];
}
