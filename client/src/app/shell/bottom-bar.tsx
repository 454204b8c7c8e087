import { Flex, type ButtonProps } from '@chakra-ui/react';
import { Menu, UserRoundPlus } from 'lucide-react';
import { lazy, Suspense, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { DialogButton } from '../../shared/dialogs/dialog-button';
import { ButtonLink } from '../../shared/layout/button-link';
import { useAuthPath } from '../../shared/session/return-to';
import { useIsSignedIn } from '../../shared/session/session';
import { EVENTS, HOME, MESSAGES, PUBLIC_DESTINATIONS, useDashboard } from './destinations';
import { NavItem } from './nav-item';
import { UnreadBadge } from './unread-badge';

const PhoneMenu = lazy(() => import('./phone-menu'));

const ITEM: ButtonProps = {
  variant: 'ghost',
  colorPalette: 'gray',
  flex: 'auto',
  flexDirection: 'column',
  h: '3.2rem',
  gap: '1',
  px: '0',
  fontSize: 'xs',
  fontWeight: 'medium',
};

export function BottomBar(): ReactNode {
  const isSignedIn = useIsSignedIn();
  const signUpPath = useAuthPath('signup');
  const dashboard = useDashboard();
  const destinations = isSignedIn ? [HOME, EVENTS, dashboard, MESSAGES] : PUBLIC_DESTINATIONS;
  const { pathname } = useLocation();
  const isInMenu =
    /^\/(user|player|admin)\//.test(pathname) && !destinations.some(({ to }) => to === pathname);
  return (
    <Flex
      as="nav"
      aria-label="Navigation principale"
      hideFrom="md"
      pos="fixed"
      bottom="0"
      insetX="0"
      zIndex="sticky"
      h="bottomBar"
      p="1"
      bg="bg.panel"
      borderTopWidth="1px"
      _print={{ display: 'none' }}
    >
      {destinations.map(({ to, label, shortLabel = label, icon: Icon }) => (
        <NavItem key={to} to={to} {...ITEM}>
          <Icon />
          {shortLabel}
          {to === MESSAGES.to && <UnreadBadge top="0" left="55%" />}
        </NavItem>
      ))}
      {isSignedIn ? (
        <DialogButton
          {...ITEM}
          {...(isInMenu && { bg: 'accent.subtle', color: 'accent.fg' })}
          dialog={(close) => (
            <Suspense>
              <PhoneMenu onClose={close} />
            </Suspense>
          )}
        >
          <Menu />
          Menu
        </DialogButton>
      ) : (
        <ButtonLink to={signUpPath} {...ITEM}>
          <UserRoundPlus />
          S’inscrire
        </ButtonLink>
      )}
    </Flex>
  );
}
