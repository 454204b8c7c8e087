import { Flex, Stack } from '@chakra-ui/react';
import { Feather, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { GetPlayers } from '../../features/participants/add/get-players';
import TeamCharacters from '../../features/story/characters/team-characters';
import { ButtonLink } from '../../shared/layout/button-link';

export default function CastTab({ eventId }: { eventId: string }): ReactNode {
  return (
    <Stack gap="5">
      <Flex gap="1" wrap="wrap">
        <ButtonLink to={`/events/${eventId}/characters`} variant="subtle" px="2.5">
          <Feather />
          Ouvrir l’atelier d’écriture
        </ButtonLink>
        <ButtonLink to={`/events/${eventId}/who-is-who`} variant="ghost" px="2">
          <Users />
          Qui est qui
        </ButtonLink>
      </Flex>
      <TeamCharacters eventId={eventId} getPlayers={<GetPlayers eventId={eventId} />} />
    </Stack>
  );
}
