import { Flex, Grid, Stack } from '@chakra-ui/react';
import { lazy, Suspense, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { StorySection } from '../../../shared/api/schema.generated';
import { LoadingState } from '../../../shared/feedback/loading-state';
import { ButtonLink } from '../../../shared/layout/button-link';
import { AskButton } from '../assistant/ask/ask-button';
import { ProposalsLink } from '../assistant/ask/proposals-link';
import { OpenProposals } from '../assistant/review/open-proposals';
import { CompletenessSection } from '../completeness/completeness-section';
import { StoryCast } from '../editor/story-cast';
import { canGenerate, SECTION_LABELS, sectionAddress } from './sections';

const CharactersSection = lazy(() => import('./characters-section'));
const Communications = lazy(() => import('./communications/communications'));
const OrganizationSection = lazy(() => import('./organization-section'));
const PublicUniverse = lazy(() => import('../universe/public-universe'));
const ScenarioSection = lazy(() => import('./scenario-section'));
const TeamUniverse = lazy(() => import('../universe/team-universe'));

const LABELS = { COMPLETENESS: 'Complétude', ...SECTION_LABELS };

const SUBJECTS: Record<StorySection, string> = {
  UNIVERSE: 'l’univers',
  CHARACTERS: 'des personnages',
  SCENARIO: 'le scénario',
  ORGANIZATION: 'l’organisation',
  COMMUNICATIONS: 'les messages',
};

interface Props {
  eventId: string;
  viewerCan: Record<'readStory' | 'writeStory' | 'readMessages' | 'sendMessages', boolean>;
  /** Wraps the sections that hold secrets. */
  guard: (secrets: ReactNode) => ReactNode;
}

export default function ContentManager({ eventId, viewerCan, guard }: Props): ReactNode {
  const { readStory, readMessages } = viewerCan;
  const [params] = useSearchParams();
  const Universe = readStory ? TeamUniverse : PublicUniverse;
  const sections = (
    [
      ['COMPLETENESS', readStory && <CompletenessSection eventId={eventId} />],
      ['UNIVERSE', <Universe eventId={eventId} />],
      ['CHARACTERS', readStory && guard(<CharactersSection eventId={eventId} />)],
      ['SCENARIO', readStory && guard(<ScenarioSection eventId={eventId} />)],
      ['ORGANIZATION', readStory && guard(<OrganizationSection eventId={eventId} />)],
      ['COMMUNICATIONS', readMessages && <Communications eventId={eventId} />],
    ] as const
  ).filter(([, content]) => content !== false);
  const [current, content] =
    sections.find(([id]) => id.toLowerCase() === params.get('section')) ?? sections[0] ?? [];

  return (
    <Stack gap="6">
      {viewerCan.writeStory && (
        <Stack gap="3">
          <Flex gap="2" direction={{ base: 'column', sm: 'row' }} wrap="wrap">
            <AskButton eventId={eventId} task="ENRICH" variant="solid">
              Générer avec Ultimate AI
            </AskButton>
            <ProposalsLink eventId={eventId} />
          </Flex>
          <OpenProposals eventId={eventId} />
        </Stack>
      )}
      <Grid
        as="nav"
        aria-label="Parties du contenu"
        templateColumns="repeat(3, auto)"
        md={{ display: 'flex', flexWrap: 'wrap' }}
        gap="1.5"
      >
        {sections.map(([id]) => (
          <ButtonLink
            key={id}
            to={sectionAddress(id)}
            aria-current={id === current}
            variant={id === current ? 'solid' : 'outline'}
            colorPalette={id === current ? 'accent' : 'gray'}
            px={{ base: '1.5', md: '3' }}
            fontSize="0.8125rem"
            rounded="full"
          >
            {LABELS[id]}
          </ButtonLink>
        ))}
      </Grid>
      {current && current !== 'COMPLETENESS' && canGenerate(current, viewerCan) && (
        <AskButton key={`ask-${current}`} eventId={eventId} task={current} alignSelf={{ sm: 'start' }}>
          Générer {SUBJECTS[current]} avec IA
        </AskButton>
      )}
      <Suspense key={current} fallback={<LoadingState />}>
        {readStory ? <StoryCast eventId={eventId}>{content}</StoryCast> : content}
      </Suspense>
    </Stack>
  );
}
