import { Button, Flex, Stack, Text } from '@chakra-ui/react';
import type { ComponentProps, ReactNode } from 'react';
import { toFailure } from '../api/failure';
import type { Action } from '../api/use-action';
import { FailureNotice } from '../feedback/notice';
import { QueryResult } from '../feedback/query-result';
import { quote } from '../format/text';

interface Props<Data> {
  fileName: string;
  query: ComponentProps<typeof QueryResult<Data>>['query'] & { loading: boolean };
  apply: Action;
  /** Undefined when there is nothing to import. */
  applyLabel: string | undefined;
  isRefused: boolean;
  onBack: () => void;
  children: (data: Data) => ReactNode;
}

export function PreviewFrame<Data>({
  fileName,
  query,
  apply,
  applyLabel,
  isRefused,
  onBack,
  children,
}: Props<Data>): ReactNode {
  const failure = query.error === undefined ? undefined : toFailure(query.error);
  // Trying again would not make the file readable.
  const isUnreadable =
    !(query.data ?? query.previousData) && ['VALIDATION', 'LIMIT_REACHED'].includes(failure?.code ?? '');

  return (
    <Stack gap="6" aria-busy={query.loading}>
      <Text>
        Aperçu de <b>{quote(fileName)}</b>. Rien n’est encore enregistré.
      </Text>
      {isUnreadable ? (
        <FailureNotice failure={failure} />
      ) : (
        <QueryResult query={query} loadingLabel="Lecture du fichier…">
          {children}
        </QueryResult>
      )}
      <FailureNotice failure={apply.failure} />
      <Flex gap="3" justify="end" direction={{ base: 'column-reverse', sm: 'row' }}>
        <Button variant="outline" colorPalette="gray" onClick={onBack}>
          Choisir un autre fichier
        </Button>
        {applyLabel && (
          <Button
            disabled={query.loading || failure !== undefined || isRefused || apply.isRunning}
            loading={apply.isRunning}
            loadingText="Import en cours"
            onClick={apply.run}
          >
            {applyLabel}
          </Button>
        )}
      </Flex>
    </Stack>
  );
}
