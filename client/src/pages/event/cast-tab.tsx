import { Stack } from '@chakra-ui/react';
import { Feather } from 'lucide-react';
import type { ReactNode } from 'react';
import TeamCharacters from '../../features/story/characters/team-characters';
import { ButtonLink } from '../../shared/layout/button-link';

export default function CastTab({ eventId }: { eventId: string }): ReactNode {
  return (
    <Stack gap="5">
      <ButtonLink to={`/events/${eventId}/characters`} variant="subtle" alignSelf={{ md: 'start' }}>
        <Feather />
        Ouvrir l’atelier d’écriture
      </ButtonLink>
      <TeamCharacters eventId={eventId} />
    </Stack>
  );
}
