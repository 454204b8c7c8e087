import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { OpenProposals } from '../../features/story/assistant/review/open-proposals';
import { RoomHeader } from './room-header';
import { TeamOnly } from './team-only';
import { WritingRoom } from './writing-room';

export default function CharactersPage(): ReactNode {
  return (
    <TeamOnly header={(event) => <RoomHeader name="Atelier d’écriture" event={event} />}>
      {({ id, viewerCan }) => (
        <Stack gap="4">
          {viewerCan.writeStory && <OpenProposals eventId={id} />}
          <WritingRoom eventId={id} />
        </Stack>
      )}
    </TeamOnly>
  );
}
