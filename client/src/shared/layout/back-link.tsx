import type { ButtonProps } from '@chakra-ui/react';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from './button-link';

/** Leads to the screen above this one. Its arrow lines up with the text under it. */
export function BackLink({ children, ...link }: ButtonProps & { to: string }): ReactNode {
  return (
    <ButtonLink variant="ghost" alignSelf="start" ms="-2" px="2" {...link}>
      <ArrowLeft />
      {children}
    </ButtonLink>
  );
}
