import { Grid, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Choice } from '../../../shared/forms/choice';
import { useUrlParameters } from '../../../shared/url/use-url-state';
import { characterOptions } from '../character-options';
import type { StoryContentFragment } from '../content/story-content.generated';
import { WithStoryContent } from '../content/with-story-content';
import { StoryCast } from '../editor/story-cast';
import { placeOptions } from '../place-options';
import { Phases } from './phases';

export function MasterTimeline({ eventId }: { eventId: string }): ReactNode {
  return (
    <StoryCast eventId={eventId}>
      <WithStoryContent eventId={eventId}>{(event) => <FilteredPhases event={event} />}</WithStoryContent>
    </StoryCast>
  );
}

function FilteredPhases({ event }: { event: StoryContentFragment }): ReactNode {
  const [params, update] = useUrlParameters();
  const character = event.characters.find(({ id }) => id === params.get('character'));
  const place = event.storyEntries?.find(({ id }) => id === params.get('place'));
  const chosen = [character?.name, place?.title].filter(Boolean).join(' · ');
  return (
    <Phases
      event={event}
      title="Déroulé"
      keeps={(phase) =>
        (!character || phase.characters.some(({ id }) => id === character.id)) &&
        (!place || phase.place?.id === place.id)
      }
    >
      <Grid templateColumns="repeat(2, minmax(0, 18rem))" gap="3" _print={{ display: 'none' }}>
        <Choice
          label="Personnage"
          options={characterOptions(event.characters, 'Tous')}
          value={character?.id ?? ''}
          onChange={(id) => update({ character: id })}
        />
        <Choice
          label="Lieu"
          options={placeOptions(event, 'Tous')}
          value={place?.id ?? ''}
          onChange={(id) => update({ place: id })}
        />
      </Grid>
      {chosen && (
        <Text display="none" _print={{ display: 'block' }}>
          Phases retenues&nbsp;: {chosen}
        </Text>
      )}
    </Phases>
  );
}
