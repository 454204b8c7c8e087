import { ApolloProvider } from '@apollo/client/react';
import { Button, HStack, Spacer, Stack } from '@chakra-ui/react';
import { WifiOff } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { SignOutButton } from '../../features/auth/sign-out-button';
import { ArrivalReports } from '../../features/check-in/arrival-reports';
import { findScreen } from '../../pages/offline/find-screen';
import { OfflinePage } from '../../pages/offline/offline-page';
import { createApiClient } from '../../shared/api/create-api-client';
import { LoadingState } from '../../shared/feedback/loading-state';
import { Notice } from '../../shared/feedback/notice';
import { ButtonLink } from '../../shared/layout/button-link';
import { isCopyShown, isDown } from '../../shared/offline/connection';
import { copies, loadCopies } from '../../shared/offline/copies';
import { useNote } from '../../shared/offline/use-note';
import { session, useSessionState } from '../../shared/session/session';
import { useStore } from '../../shared/use-store';
import { CrashBoundary } from '../crash-boundary';
import { ColorModeButton } from '../shell/color-mode-button';

const RETRY_MS = 15_000;

function retry(): void {
  if (session.getState().status === 'failed') void session.restore();
}

/** Stands in for the application. A copy stays open when the network returns, since it may not last. */
export default function Reader(): ReactNode {
  const [client] = useState(() => createApiClient(session));
  const { pathname, search } = useLocation();
  const owner = useNote('owner');
  const held = useStore(copies);
  const hasNoNetwork = useStore(isDown);
  const isBack = useSessionState().status === 'signed-in' && !hasNoNetwork;
  const isOnCopy = findScreen({ pathname, search }, held ?? []) !== undefined;

  useEffect(() => void loadCopies(), [owner]);
  useEffect(() => {
    scrollTo(0, 0);
  }, [pathname]);
  useEffect(() => {
    if (isBack && !isOnCopy) isCopyShown.set(false);
  }, [isBack, isOnCopy]);
  useEffect(() => {
    const timer = setInterval(retry, RETRY_MS);
    addEventListener('online', retry);
    return () => {
      clearInterval(timer);
      removeEventListener('online', retry);
    };
  }, []);

  return (
    <ApolloProvider client={client}>
      <HStack
        as="header"
        pos="sticky"
        top="0"
        zIndex="sticky"
        h="topBar"
        px="2"
        gap="1"
        bg="bg.panel"
        borderBottomWidth="1px"
        _print={{ display: 'none' }}
      >
        <ButtonLink to="/" variant="ghost" px="2">
          <WifiOff />
          Mes copies hors ligne
        </ButtonLink>
        <Spacer />
        <SignOutButton />
        <ColorModeButton />
      </HStack>
      <Stack as="main" maxW="4xl" mx="auto" px={{ base: '4', md: '8' }} pt="4" pb="16" gap="4">
        {isBack && (
          <Notice status="success" title="Le réseau est revenu.">
            <Button variant="outline" onClick={() => isCopyShown.set(false)}>
              Revenir au site
            </Button>
          </Notice>
        )}
        <ArrivalReports />
        <CrashBoundary key={pathname}>{held ? <OfflinePage held={held} /> : <LoadingState />}</CrashBoundary>
      </Stack>
    </ApolloProvider>
  );
}
