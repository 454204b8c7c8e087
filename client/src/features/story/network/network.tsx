import { Grid, Link, Stack, Text } from '@chakra-ui/react';
import { Flag, Waypoints } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { EmptyState } from '../../../shared/feedback/empty-state';
import { QueryResult } from '../../../shared/feedback/query-result';
import { count } from '../../../shared/format/text';
import { ButtonLink } from '../../../shared/layout/button-link';
import { Section } from '../../../shared/layout/section';
import { FilterButtons } from '../../../shared/lists/filter-buttons';
import { useUrlChoice } from '../../../shared/url/use-url-state';
import { Analysis } from './analysis';
import { ChosenPanel } from './chosen-panel';
import { Graph } from './graph';
import { Matrix } from './matrix';
import { NetworkFilters } from './network-filters';
import { NetworkLegend } from './network-legend';
import { useNetworkQuery, type NetworkStoryFragment } from './network.generated';
import { useNetworkView } from './use-network-view';

export default function Network({ eventId }: { eventId: string }): ReactNode {
  const query = useNetworkQuery({ variables: { eventId } });
  return (
    <QueryResult query={query}>
      {({ event }) => event && (event.characters.length < 2 ? <TooFew /> : <Explorer event={event} />)}
    </QueryResult>
  );
}

function Explorer({ event }: { event: NetworkStoryFragment }): ReactNode {
  const [shape, setShape] = useUrlChoice('view', ['graph', 'matrix']);
  const view = useNetworkView(event);
  const { web, ties } = view;
  const panel = useRef<HTMLDivElement>(null);
  const isGraph = shape === 'graph';

  function showTiesOf(id: string): void {
    view.set('character', id);
    panel.current?.scrollIntoView();
  }

  const picture = isGraph ? (
    <Graph
      web={web}
      ties={ties}
      chosenId={view.chosen?.id ?? ''}
      onChoose={(id) => view.set('character', id)}
    />
  ) : (
    <Matrix
      eventId={event.id}
      web={{ ...web, ties }}
      canWrite={event.viewerCan.writeStory}
      onChoose={showTiesOf}
    />
  );

  return (
    <Stack gap="10">
      <Section
        title="Réseau"
        actions={
          <FilterButtons
            label="Présentation"
            options={[
              { value: 'graph', label: 'Graphe' },
              { value: 'matrix', label: 'Matrice' },
            ]}
            value={shape}
            onChange={setShape}
          />
        }
      >
        <NetworkFilters factions={event.factions} view={view} />
        <Text textStyle="sm" color="fg.muted">
          {count(web.people.length, 'personnage')}, {count(ties.length, 'relation')}. L’onglet{' '}
          <Link asChild variant="underline">
            <RouterLink to="?tab=relationships">Relations</RouterLink>
          </Link>{' '}
          présente le même réseau sous forme de liste.
        </Text>
        <Grid
          gap="4"
          alignItems="start"
          templateColumns={{ base: '100%', xl: isGraph ? 'minmax(0, 1fr) 19rem' : '100%' }}
        >
          <Stack gap="3">
            {web.people.length > 0 ? (
              picture
            ) : (
              <EmptyState icon={Flag} title="Cette faction n’a aucun membre" />
            )}
            <NetworkLegend factions={event.factions} isGraph={isGraph} />
          </Stack>
          <ChosenPanel ref={panel} event={event} view={view} />
        </Grid>
      </Section>
      <Analysis event={event} onChoose={showTiesOf} />
    </Stack>
  );
}

function TooFew(): ReactNode {
  return (
    <EmptyState
      icon={Waypoints}
      title="Pas encore de réseau"
      description="Il faut au moins deux personnages pour tisser des relations."
    >
      <ButtonLink to="?tab=characters" variant="outline">
        Ouvrir les personnages
      </ButtonLink>
    </EmptyState>
  );
}
