import { Button, chakra } from '@chakra-ui/react';
import { lazy, Suspense, useEffect, useRef, type ReactNode } from 'react';
import { NavigationType, Outlet, useLocation, useNavigationType } from 'react-router-dom';
import { Gradually } from '../../shared/feedback/gradually';
import { LoadingState } from '../../shared/feedback/loading-state';
import { CrashBoundary } from '../crash-boundary';
import { keepFocus } from './keep-focus';
import { useClosureNotice } from './use-closure-notice';

const MaintenancePage = lazy(() => import('../../pages/maintenance/maintenance-page'));

const MAIN_ID = 'contenu';

/** Signing in or out builds every screen anew. */
let wasBuiltBefore = false;

export function SkipLink(): ReactNode {
  return (
    <Button
      asChild
      pos="fixed"
      top="-20"
      left="2"
      zIndex="skipNav"
      _focus={{ top: '2' }}
      _print={{ display: 'none' }}
    >
      <a href={`#${MAIN_ID}`}>Aller au contenu</a>
    </Button>
  );
}

export function MainContent(): ReactNode {
  const { pathname } = useLocation();
  const navigationType = useNavigationType();
  const closureNotice = useClosureNotice();
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(pathname);

  useEffect(() => {
    if (!main.current) return undefined;
    if (wasBuiltBefore) main.current.focus({ preventScroll: true });
    wasBuiltBefore = true;
    return keepFocus(main.current);
  }, []);

  // Does what a page load would: start at the top, for the eye and for the keyboard.
  useEffect(() => {
    if (shownPath.current === pathname) return;
    shownPath.current = pathname;
    main.current?.focus({ preventScroll: true });
    if (navigationType !== NavigationType.Pop) scrollTo(0, 0);
  }, [pathname, navigationType]);

  return (
    <chakra.main
      ref={main}
      id={MAIN_ID}
      tabIndex={-1}
      outline="none"
      w="full"
      maxW="6xl"
      mx="auto"
      px={{ base: '4', md: '8' }}
      pt={{ base: '4', md: '6' }}
      pb="28"
      _print={{ p: '0' }}
    >
      <CrashBoundary key={pathname}>
        <Suspense fallback={<LoadingState />}>
          <Gradually>{closureNotice ? <MaintenancePage notice={closureNotice} /> : <Outlet />}</Gradually>
        </Suspense>
      </CrashBoundary>
    </chakra.main>
  );
}
