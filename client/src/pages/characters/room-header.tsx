import { Heading, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { BackLink } from '../../shared/layout/back-link';
import { PageTitle } from '../../shared/layout/page-title';
import type { WritingRoomFragment } from './characters-page.generated';

export function RoomHeader({ name, event }: { name: string; event: WritingRoomFragment }): ReactNode {
  return (
    <Stack gap="1" mt="-2" mb={{ base: '3', md: '5' }}>
      <PageTitle>{`${name} · ${event.title}`}</PageTitle>
      <BackLink to={`/events/${event.id}`}>Retour à l’événement</BackLink>
      <Heading as="h1" size={{ base: '2xl', md: '4xl' }}>
        {name}
      </Heading>
      <Text color="fg.muted">{event.title}</Text>
    </Stack>
  );
}
