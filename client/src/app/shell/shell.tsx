import { Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useIsSignedIn } from '../../shared/session/session';
import { BottomBar } from './bottom-bar';
import { LeaveGuard } from './leave-guard';
import { MainContent, SkipLink } from './main-content';
import { SecondFactorReminder } from './second-factor-reminder';
import { SidePanel } from './side-panel';
import { TopBar } from './top-bar';
import { DemoBanner } from './demo-banner';
import { useUnreadRefresh } from './use-unread';

export function Shell(): ReactNode {
  const isSignedIn = useIsSignedIn();
  useUnreadRefresh();
  return (
    <Flex direction="column" minH="dvh">
      <SkipLink />
      <TopBar />
      <Flex flex="1">
        {isSignedIn && <SidePanel />}
        <Flex direction="column" flex="1" minW="0">
          <DemoBanner />
          {isSignedIn && <SecondFactorReminder />}
          <MainContent />
        </Flex>
      </Flex>
      <BottomBar />
      <LeaveGuard />
    </Flex>
  );
}
