import { Heading, Stack, Text } from '@chakra-ui/react';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../shared/layout/button-link';
import { PageTitle } from '../../shared/layout/page-title';
import type { WritingRoomFragment } from './characters-page.generated';

export function RoomHeader({ name, event }: { name: string; event: WritingRoomFragment }): ReactNode {
  return (
    <Stack gap="1" mt="-2" mb={{ base: '3', md: '5' }}>
      <PageTitle>{`${name} · ${event.title}`}</PageTitle>
      <ButtonLink to={`/events/${event.id}`} variant="ghost" alignSelf="start" ms="-2" px="2">
        <ArrowLeft />
        Retour à l’événement
      </ButtonLink>
      <Heading as="h1" size={{ base: '2xl', md: '4xl' }}>
        {name}
      </Heading>
      <Text color="fg.muted">{event.title}</Text>
    </Stack>
  );
}
