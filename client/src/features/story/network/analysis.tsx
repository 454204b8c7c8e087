import { Grid, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Complexity } from '../../../shared/api/schema.generated';
import { QueryResult } from '../../../shared/feedback/query-result';
import { formatNumber } from '../../../shared/format/numbers';
import { Detail } from '../../../shared/layout/details';
import { Panel } from '../../../shared/layout/panel';
import { Section } from '../../../shared/layout/section';
import { useNetworkAnalysisQuery, type FindingsFragment } from './analysis.generated';
import { NamedGroup } from './named-group';
import type { NetworkStoryFragment } from './network.generated';

const COMPLEXITIES: Record<Complexity, string> = { SIMPLE: 'Simple', MEDIUM: 'Moyenne', COMPLEX: 'Élevée' };

const share = (percent?: number | null): string => (typeof percent === 'number' ? `${percent}\u00a0%` : '—');

interface Props {
  event: NetworkStoryFragment;
  onChoose: (id: string) => void;
}

export function Analysis({ event, onChoose }: Props): ReactNode {
  const query = useNetworkAnalysisQuery({ variables: { eventId: event.id } });
  return (
    <Section title="Analyse du réseau">
      <Text textStyle="sm" color="fg.muted">
        Elle compte les relations de tout le jeu, sans les juger&nbsp;: un personnage isolé peut l’être à
        dessein.
        {!event.relationships?.length && ' Les parts seront calculées dès la première relation.'}
      </Text>
      <QueryResult query={query}>
        {(data) =>
          data.event?.relationshipMatrix && (
            <Findings findings={data.event.relationshipMatrix} onChoose={onChoose} />
          )
        }
      </QueryResult>
    </Section>
  );
}

function Findings({
  findings,
  onChoose,
}: Pick<Props, 'onChoose'> & { findings: FindingsFragment }): ReactNode {
  const figures = {
    Complexité: COMPLEXITIES[findings.overallComplexity],
    'Relations secrètes': formatNumber(findings.secretsCount),
    'Part des conflits': share(findings.conflictPotential),
    'Part des alliances': share(findings.allianceStrength),
  };
  return (
    <>
      <Panel
        as="dl"
        display="grid"
        alignItems="end"
        gridTemplateColumns={{ base: '1fr 1fr', lg: 'repeat(4, 1fr)' }}
      >
        {Object.entries(figures).map(([label, figure]) => (
          <Detail key={label} label={label}>
            <Text fontFamily="heading" textStyle="2xl" fontWeight="semibold">
              {figure}
            </Text>
          </Detail>
        ))}
      </Panel>
      <Grid gap="4" templateColumns={{ base: '100%', lg: 'repeat(3, minmax(0, 1fr))' }}>
        <NamedGroup
          title="Personnages centraux"
          meaning="Les plus entourés."
          characters={findings.centralCharacters}
          onChoose={onChoose}
        />
        <NamedGroup
          title="Personnages isolés"
          meaning="Ceux qui ne sont liés à personne."
          characters={findings.isolatedCharacters}
          onChoose={onChoose}
        />
        <NamedGroup
          title="Au cœur des conflits"
          meaning="Ceux qui ont le plus d’ennemis."
          characters={findings.conflictCharacters}
          onChoose={onChoose}
        />
      </Grid>
    </>
  );
}
