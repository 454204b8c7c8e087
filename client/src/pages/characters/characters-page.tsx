import { Heading, Stack, Text } from '@chakra-ui/react';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../shared/layout/button-link';
import { PageTitle } from '../../shared/layout/page-title';
import type { WritingRoomFragment } from './characters-page.generated';
import { TeamOnly } from './team-only';
import { WritingRoom } from './writing-room';

export default function CharactersPage(): ReactNode {
  return <TeamOnly header={header}>{({ id }) => <WritingRoom eventId={id} />}</TeamOnly>;
}

function header({ id, title }: WritingRoomFragment): ReactNode {
  return (
    <Stack gap="1" mt="-2" mb={{ base: '3', md: '5' }}>
      <PageTitle>{`Atelier d’écriture · ${title}`}</PageTitle>
      <ButtonLink to={`/events/${id}`} variant="ghost" alignSelf="start" ms="-2" px="2">
        <ArrowLeft />
        Retour à l’événement
      </ButtonLink>
      <Heading as="h1" size={{ base: '2xl', md: '4xl' }}>
        Atelier d’écriture
      </Heading>
      <Text color="fg.muted">{title}</Text>
    </Stack>
  );
}
