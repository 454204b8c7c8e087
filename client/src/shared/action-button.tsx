import { Box, Button, type ButtonProps } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useAction } from './api/use-action';
import { FailureNotice } from './feedback/notice';
import { QUIET } from './layout/quiet-button';

/** Acts without asking. In a row that wraps, its failure takes a line of its own. */
export function ActionButton({
  perform,
  failureTitle,
  ...button
}: ButtonProps & { perform: () => Promise<unknown>; failureTitle?: string }): ReactNode {
  const { run, isRunning, failure } = useAction(perform);
  return (
    <>
      <Button {...QUIET} loading={isRunning} onClick={run} {...button} />
      {failure && (
        <Box w="full" order="1" py="1">
          <FailureNotice failure={failure} title={failureTitle} />
        </Box>
      )}
    </>
  );
}
