import { Heading, Link as StyledLink } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';

export function CardTitle({ to, children }: { to: string; children: string }): ReactNode {
  return (
    <Heading as="h3" size="lg" my="-2">
      <StyledLink asChild color="fg" minH="11" minW="11">
        <Link to={to}>{children}</Link>
      </StyledLink>
    </Heading>
  );
}
