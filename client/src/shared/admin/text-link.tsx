import { Link } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';

const SPARE = 'calc((2.75rem - 1lh) / 2)';

/** A full-size target that takes the room of its text. */
export function TextLink({ to, children }: { to: string; children: ReactNode }): ReactNode {
  return (
    <Link asChild variant="underline" py={SPARE} my={`calc(-1 * ${SPARE})`}>
      <RouterLink to={to}>{children}</RouterLink>
    </Link>
  );
}
