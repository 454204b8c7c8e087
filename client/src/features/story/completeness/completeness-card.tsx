import { Badge, Flex, Grid, Heading, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { QueryResult } from '../../../shared/feedback/query-result';
import { Panel } from '../../../shared/layout/panel';
import { AskButton } from '../assistant/ask/ask-button';
import { hasStory } from '../assistant/ask/has-story';
import { SECTION_LABELS } from '../content/sections';
import { useCompletenessQuery, type CompletenessFragment } from './completeness.generated';
import { Bar, colorOf, formatPercent, Meter } from './meter';
import { MissingComponents } from './missing-components';
import { Suggestions } from './suggestions';

export function CompletenessCard({
  eventId,
  isDetailed = false,
}: {
  eventId: string;
  isDetailed?: boolean;
}): ReactNode {
  const query = useCompletenessQuery({ variables: { eventId } });
  return (
    <QueryResult query={query} of="du statut">
      {({ event }) => event && <Card event={event} isDetailed={isDetailed} />}
    </QueryResult>
  );
}

function Card({ event, isDetailed }: { event: CompletenessFragment; isDetailed: boolean }): ReactNode {
  const { completeness, enrichmentScore } = event.ultimateAIContent;
  if (!completeness) return null;
  const { overall, sections } = completeness;
  const improves = hasStory(event.ultimateAIContent);
  const missing = sections.flatMap((section) => section.missing);
  const suggestions = completeness.suggestions.filter(
    ({ section }) => section !== 'COMMUNICATIONS' || event.viewerCan.readMessages,
  );
  return (
    <Panel gap="6">
      <Stack gap="3">
        <Flex gap="3" justify="space-between" align="center">
          <Text fontWeight="semibold">{overall === 100 ? 'Rien ne manque' : 'Avancement global'}</Text>
          <Badge colorPalette={colorOf(overall)} size="lg" fontWeight="bold" textStyle="lg" py="1">
            {formatPercent(overall)}
          </Badge>
        </Flex>
        <Bar percent={overall} />
      </Stack>
      {event.viewerCan.writeStory && (
        <Part title="Actions IA Ultimate">
          <AskButton eventId={event.id} task={improves ? 'IMPROVE' : 'ENRICH'} alignSelf={{ sm: 'start' }}>
            {improves ? 'Améliorer avec IA' : 'Générer avec IA'}
          </AskButton>
        </Part>
      )}
      {isDetailed && (
        <Part title="Par partie">
          {sections.map(({ section, percent }) => (
            <Meter key={section} label={SECTION_LABELS[section]} percent={percent} />
          ))}
        </Part>
      )}
      {missing.length > 0 && (
        <Part title="Composants manquants">
          <MissingComponents event={event} missing={missing} />
        </Part>
      )}
      {suggestions.length > 0 && (
        <Part title="Actions suggérées">
          <Suggestions event={event} suggestions={suggestions} hasContent={Boolean(enrichmentScore)} />
        </Part>
      )}
      <Part title="Indicateurs">
        <Grid templateColumns="repeat(auto-fit, minmax(12rem, 1fr))" columnGap="6" rowGap="3">
          <Meter label="Richesse du contenu" percent={enrichmentScore ?? 0} color="accent" />
          <Meter label="Profondeur des personnages" percent={completeness.characterDepth} color="accent" />
          <Meter label="Complexité du scénario" percent={completeness.scenarioComplexity} color="accent" />
          {isDetailed && (
            <>
              <Meter label="Cohérence" percent={completeness.coherence} color="accent" />
              <Meter label="Diversité" percent={completeness.diversity} color="accent" />
              <Meter label="Score global" percent={completeness.quality} color="accent" />
            </>
          )}
        </Grid>
        <Text textStyle="sm" color="fg.muted">
          Ces chiffres comptent le contenu et ne le jugent pas.
          {isDetailed &&
            ' La richesse gagne 20\u00a0points par partie commencée, la profondeur 25 par personnage principal, la complexité 20 par intrigue et 3 par relation, la cohérence 10 par personnage et 5 par relation, la diversité 15 par personnage. Le score global est la moyenne de ces trois dernières.'}
        </Text>
      </Part>
    </Panel>
  );
}

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Stack gap="3">
      <Heading as="h3" size="md">
        {title}
      </Heading>
      {children}
    </Stack>
  );
}
