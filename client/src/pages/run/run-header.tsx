import { Box, Flex, Heading, Text } from '@chakra-ui/react';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../shared/layout/button-link';
import type { RunEventFragment } from './run-page.generated';

export function RunHeader({ event, titleAs }: { event: RunEventFragment; titleAs: 'h1' | 'p' }): ReactNode {
  return (
    <Flex gap="1" mb="4" align="center">
      <ButtonLink to={`/events/${event.id}`} aria-label="Retour à l’événement" variant="ghost" ms="-3" px="0">
        <ArrowLeft />
      </ButtonLink>
      <Box minW="0">
        <Heading as={titleAs} size={{ base: 'xl', md: '3xl' }}>
          Régie
        </Heading>
        <Text textStyle="sm" color="fg.muted" truncate>
          {event.title}
        </Text>
      </Box>
    </Flex>
  );
}
