import { Box, Button, Spinner, type ButtonProps } from '@chakra-ui/react';
import { useRef, type ReactNode } from 'react';
import { downloadFile } from './api/download-file';
import { useAction } from './api/use-action';
import { FailureNotice } from './feedback/notice';
import { isCopyShown } from './offline/connection';
import { useStore } from './use-store';

interface Props extends ButtonProps {
  path: string;
  /** Replaces the name that the server gives. */
  fileName?: string;
}

/** A second press cancels. In a row that wraps, a refusal takes a line of its own. */
export function DownloadButton({ path, fileName, children, ...look }: Props): ReactNode {
  const running = useRef<AbortController>(null);
  const download = useAction(async () => {
    running.current = new AbortController();
    const { signal } = running.current;
    try {
      await downloadFile(path, { name: fileName, signal });
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  });
  // The server draws these on demand, so no copy holds them.
  if (useStore(isCopyShown) && path.startsWith('/downloads/')) return null;
  return (
    <>
      {download.isRunning ? (
        <Button variant="outline" {...look} aria-label={undefined} onClick={() => running.current?.abort()}>
          <Spinner size="sm" />
          Préparation… Annuler
        </Button>
      ) : (
        <Button variant="outline" {...look} onClick={download.run}>
          {children}
        </Button>
      )}
      {download.failure && (
        <Box w="full" order="1" fontFamily="body">
          <FailureNotice failure={download.failure} />
        </Box>
      )}
    </>
  );
}
