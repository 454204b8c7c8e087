import { Button } from '@chakra-ui/react';
import type { ComponentProps, ReactNode } from 'react';
import { toFailure } from '../api/failure';
import { Notice } from './notice';
import { QueryResult } from './query-result';

/** A `QueryResult` whose failure says what could not be read. `of` reads `des notes`. */
export function NamedResult<Data>({
  of,
  ...props
}: ComponentProps<typeof QueryResult<Data>> & { of: string }): ReactNode {
  const { data, previousData, error, refetch } = props.query;
  if (!error || (data ?? previousData)) return <QueryResult {...props} />;
  return (
    <Notice status="error" title={`Erreur lors du chargement ${of}`}>
      {toFailure(error).message}
      <Button variant="outline" onClick={() => void refetch().catch(() => undefined)}>
        Réessayer
      </Button>
    </Notice>
  );
}
