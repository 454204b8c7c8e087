import { Button, type ButtonProps } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { NavLink } from 'react-router-dom';

/** A link that shows when it is the current page. An admin's area includes the pages under it. */
export function NavItem({ to, children, ...look }: ButtonProps & { to: string }): ReactNode {
  return (
    <Button
      asChild
      variant="ghost"
      colorPalette="gray"
      fontWeight="medium"
      _currentPage={{ bg: 'accent.subtle', color: 'accent.fg' }}
      {...look}
    >
      <NavLink to={to} end={!to.startsWith('/admin/')}>
        {children}
      </NavLink>
    </Button>
  );
}
