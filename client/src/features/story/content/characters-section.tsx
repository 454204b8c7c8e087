import { Grid, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { QueryResult } from '../../../shared/feedback/query-result';
import { Panel } from '../../../shared/layout/panel';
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
            <Counts event={event} />
            <MainCharacters event={event} />
            <Relationships eventId={eventId} />
          </Stack>
        )
      }
    </QueryResult>
  );
}

function Counts({ event: { characters, relationships } }: { event: MainCharactersFragment }): ReactNode {
  const main = characters.filter(({ importance }) => importance === 'MAIN').length;
  const counts = {
    Total: characters.length,
    Principaux: main,
    Secondaires: characters.length - main,
    Relations: relationships?.length ?? 0,
  };
  return (
    <Grid as="dl" templateColumns={{ base: 'repeat(2, 1fr)', sm: 'repeat(4, 1fr)' }} gap="2" mb="-4">
      {Object.entries(counts).map(([label, total]) => (
        <Panel
          key={label}
          gap="0"
          py={{ base: '2', md: '3' }}
          flexDirection="column-reverse"
          alignItems="center"
        >
          <Text as="dt" textStyle="sm" color="fg.muted">
            {label}
          </Text>
          <Text as="dd" fontFamily="heading" fontWeight="semibold" textStyle="2xl" color="accent.fg">
            {total.toLocaleString('fr-FR')}
          </Text>
        </Panel>
      ))}
    </Grid>
  );
}
