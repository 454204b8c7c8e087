import { Flex } from '@chakra-ui/react';
import { lazy, Suspense, type ReactNode } from 'react';
import { useIsSignedIn } from '../../shared/session/session';
import { useIsAdmin } from '../../shared/session/use-viewer';
import { optional } from '../optional';
import { BottomBar } from './bottom-bar';
import { LeaveGuard } from './leave-guard';
import { MainContent, SkipLink } from './main-content';
import { SidePanel } from './side-panel';
import { TopBar } from './top-bar';
import { DemoBanner } from './demo-banner';
import { useUnreadRefresh } from './use-unread';

const AdminNotices = lazy(() => import('./admin-notices'));
const OfflineNotices = lazy(() => optional(import('../offline/offline-notices')));

export function Shell(): ReactNode {
  const isSignedIn = useIsSignedIn();
  const isAdmin = useIsAdmin();
  useUnreadRefresh();
  return (
    <Flex direction="column" minH="dvh">
      <SkipLink />
      <TopBar />
      <Flex flex="1">
        {isSignedIn && <SidePanel />}
        <Flex direction="column" flex="1" minW="0">
          <DemoBanner />
          <Suspense>{isAdmin && <AdminNotices />}</Suspense>
          <Suspense>{isSignedIn && <OfflineNotices />}</Suspense>
          <MainContent />
        </Flex>
      </Flex>
      <BottomBar />
      <LeaveGuard />
    </Flex>
  );
}
