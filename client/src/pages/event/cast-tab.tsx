import { Flex, Stack } from '@chakra-ui/react';
import { Feather, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import TeamCharacters from '../../features/story/characters/team-characters';
import { ButtonLink } from '../../shared/layout/button-link';

export default function CastTab({ eventId }: { eventId: string }): ReactNode {
  return (
    <Stack gap="5">
      <Flex gap="2" direction={{ base: 'column', sm: 'row' }}>
        <ButtonLink to={`/events/${eventId}/characters`} variant="subtle">
          <Feather />
          Ouvrir l’atelier d’écriture
        </ButtonLink>
        <ButtonLink to={`/events/${eventId}/who-is-who`} variant="ghost">
          <Users />
          Qui est qui
        </ButtonLink>
      </Flex>
      <TeamCharacters eventId={eventId} />
    </Stack>
  );
}
