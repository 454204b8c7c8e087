import { Link } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';

/** A full-size target that takes the room of one line. */
export function TextLink({ to, children }: { to: string; children: ReactNode }): ReactNode {
  return (
    <Link asChild variant="underline" minH="11" my="-2.5">
      <RouterLink to={to}>{children}</RouterLink>
    </Link>
  );
}
