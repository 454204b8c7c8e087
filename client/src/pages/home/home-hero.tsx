import { Flex, Heading, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../shared/layout/button-link';
import { Curtain } from '../../shared/layout/curtain';
import { useIsSignedIn } from '../../shared/session/session';
import { useIsAdmin, useSiteName } from '../../shared/session/use-viewer';

const onVelvet = { focusRingColor: 'limelight', borderColor: 'limelight', px: '5' };
const SECONDARY = {
  ...onVelvet,
  variant: 'plain',
  color: 'limelight',
  _hover: { bg: 'blackAlpha.400' },
} as const;

export function HomeHero(): ReactNode {
  const isSignedIn = useIsSignedIn();
  const isAdmin = useIsAdmin();
  const name = useSiteName();
  return (
    <Curtain gap="4" px="4" py={{ base: '14', md: '20' }} rounded="l3">
      <Heading
        as="h1"
        size={name.length > 12 ? { base: '3xl', md: '5xl' } : { base: '5xl', md: '7xl' }}
        maxW="full"
      >
        {name}
      </Heading>
      <Text maxW="lg" textStyle={{ base: 'md', md: 'xl' }} textWrap="balance">
        La plateforme dédiée aux événements de jeu de rôle grandeur nature
      </Text>
      <Flex mt="3" gap="3" wrap="wrap" justify="center">
        <ButtonLink
          to={isSignedIn ? '/player/dashboard' : '/events'}
          {...onVelvet}
          bg="limelight"
          color="black"
          _hover={{ bg: 'white' }}
        >
          {isSignedIn ? 'Mon Dashboard' : 'Découvrir'}
        </ButtonLink>
        {isAdmin && (
          <ButtonLink to="/admin/dashboard" {...SECONDARY}>
            Administration
          </ButtonLink>
        )}
        <ButtonLink to={isSignedIn ? '/events' : '/auth'} {...SECONDARY}>
          {isSignedIn ? 'Événements' : 'Se connecter'}
        </ButtonLink>
      </Flex>
    </Curtain>
  );
}
