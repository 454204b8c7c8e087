import { Button, Stack } from '@chakra-ui/react';
import { lazy, Suspense, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { hasNewRelease } from '../../features/offline/keep-shell';
import { Notice } from '../../shared/feedback/notice';
import { problems, shell, STORAGE_FULL } from '../../shared/offline/keeping';
import { useNote } from '../../shared/offline/use-note';
import { useStore } from '../../shared/use-store';
import { ArrivalReports } from '../../features/check-in/arrival-reports';
import { optional } from '../optional';

const NoNetwork = lazy(() => optional(import('./no-network')));

export default function OfflineNotices(): ReactNode {
  const isFull = [useStore(shell), ...Object.values(useStore(problems))].includes('full');
  const isOutdated = useStore(hasNewRelease);
  const { pathname } = useLocation();
  const hasOwner = useNote('owner') !== null;
  return (
    <Stack
      w="full"
      maxW="6xl"
      mx="auto"
      px={{ base: '4', md: '8' }}
      pt="4"
      _empty={{ display: 'none' }}
      _print={{ display: 'none' }}
    >
      <Suspense>{hasOwner && <NoNetwork key={pathname} />}</Suspense>
      <ArrivalReports />
      {isFull && (
        <Notice status="warning" title={STORAGE_FULL}>
          Libérez de la place, puis rechargez la page avant de partir.
        </Notice>
      )}
      {isOutdated && (
        <Notice status="info" title="Une nouvelle version du site est disponible.">
          <Button variant="outline" onClick={() => location.reload()}>
            Mettre à jour
          </Button>
        </Notice>
      )}
    </Stack>
  );
}
