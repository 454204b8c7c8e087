import { Flex, Stack } from '@chakra-ui/react';
import { Paperclip } from 'lucide-react';
import type { ReactNode } from 'react';
import { QueryResult } from '../../../shared/feedback/query-result';
import { Details } from '../../../shared/layout/details';
import { Fact } from '../../../shared/layout/fact';
import { Panel } from '../../../shared/layout/panel';
import { Portrait } from '../../../shared/story-text/portrait';
import { StoryText } from '../../../shared/story-text/story-text';
import { CardTitle } from '../card-title';
import { ListDetail } from '../editor/text-details';
import { LazyDetails } from '../lazy-details';
import { CharacterBadges } from './character-badges';
import type { CharacterCardFragment } from './character-card.generated';
import { CharacterCasting } from './character-casting';
import { PlayerTexts } from './player-texts';
import { useCharacterDetailsQuery } from './player-texts.generated';

interface Props {
  eventId: string;
  character: CharacterCardFragment;
  canWrite: boolean;
  actions: ReactNode;
}

export function CharacterCard({ eventId, character, canWrite, actions }: Props): ReactNode {
  const { id, name, description, portraitId, attachments } = character;
  return (
    <Panel gap="2">
      <Flex gap="4">
        {portraitId && <Portrait id={portraitId} name={name} />}
        <Stack gap="2" minW="0">
          <CardTitle to={`/events/${eventId}/characters/${id}`}>{name}</CardTitle>
          <CharacterBadges character={character} />
        </Stack>
      </Flex>
      {description && <StoryText text={description} fontSize="sm" color="fg.muted" />}
      {attachments?.map((file) => (
        <Fact key={file.id} icon={Paperclip}>
          {file.name}
        </Fact>
      ))}
      <CharacterCasting eventId={eventId} character={character} canWrite={canWrite} />
      <LazyDetails>
        <HiddenStory id={id} />
      </LazyDetails>
      {actions}
    </Panel>
  );
}

function HiddenStory({ id }: { id: string }): ReactNode {
  const query = useCharacterDetailsQuery({ variables: { id } });
  return (
    <QueryResult query={query}>
      {({ character }) =>
        character && (
          <Details>
            <PlayerTexts character={character} />
            <ListDetail label="Intrigues" texts={character.intrigues?.map(({ title }) => title) ?? []} />
          </Details>
        )
      }
    </QueryResult>
  );
}
