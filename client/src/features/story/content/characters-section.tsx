import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { QueryResult } from '../../../shared/feedback/query-result';
import { Counts } from '../counts';
import Relationships from '../relationships/relationships';
import { useCharactersSectionQuery, type MainCharactersFragment } from './characters-section.generated';
import { MainCharacters } from './main-characters';

export default function CharactersSection({ eventId }: { eventId: string }): ReactNode {
  const query = useCharactersSectionQuery({ variables: { eventId } });
  return (
    <QueryResult query={query}>
      {({ event }) =>
        event && (
          <Stack gap="10">
            <Counts counts={countsOf(event)} mb="-4" />
            <MainCharacters event={event} />
            <Relationships eventId={eventId} />
          </Stack>
        )
      }
    </QueryResult>
  );
}

function countsOf({ characters, relationships }: MainCharactersFragment): Record<string, number> {
  const main = characters.filter(({ importance }) => importance === 'MAIN').length;
  return {
    Total: characters.length,
    Principaux: main,
    Secondaires: characters.length - main,
    Relations: relationships?.length ?? 0,
  };
}
