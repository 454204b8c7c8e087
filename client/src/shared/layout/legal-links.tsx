import { Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { ButtonLink } from './button-link';

const LOOK = {
  variant: 'plain',
  px: '2',
  color: 'fg.muted',
  fontWeight: 'normal',
  textDecoration: 'underline',
} as const;

export function LegalLinks(): ReactNode {
  return (
    <Flex as="nav" aria-label="Informations légales" justify="center" wrap="wrap">
      <ButtonLink to="/legal" {...LOOK}>
        Mentions légales
      </ButtonLink>
      <ButtonLink to="/privacy" {...LOOK}>
        Confidentialité
      </ButtonLink>
    </Flex>
  );
}
