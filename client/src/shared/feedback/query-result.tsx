import { Box, Button } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { toFailure } from '../api/failure';
import { ErrorState } from './error-state';
import { Gradually } from './gradually';
import { LoadingState } from './loading-state';
import { Notice } from './notice';

interface Props<Data> {
  query: { data: Data | undefined; previousData?: Data; error?: unknown; refetch: () => Promise<unknown> };
  loadingLabel?: string;
  /** For a screen with several reads, which one failed: `des notes`. */
  of?: string;
  /** The page's heading comes with the data, so a failure stands in for it. */
  isPage?: boolean;
  children: (data: Data) => ReactNode;
}

/** The states of a read. A refresh that fails keeps what was on screen, and any form being filled in. */
export function QueryResult<Data>({ query, loadingLabel, of, isPage, children }: Props<Data>): ReactNode {
  const { error } = query;
  const data = query.data ?? query.previousData;
  // A new failure comes back through `query.error`.
  const retry = (): void => void query.refetch().catch(() => undefined);

  if (data === undefined) {
    return error ? (
      <ErrorState error={error} of={of} titleAs={isPage ? 'h1' : 'p'} onRetry={retry} />
    ) : (
      <LoadingState label={loadingLabel} />
    );
  }
  return (
    <>
      {error !== undefined && (
        <Box mb="4">
          <Notice status="warning" title="Ces informations n’ont pas pu être actualisées.">
            {toFailure(error).message}
            <Button variant="outline" onClick={retry}>
              Réessayer
            </Button>
          </Notice>
        </Box>
      )}
      <Gradually>{children(data)}</Gradually>
    </>
  );
}
