import { Grid, Stack } from '@chakra-ui/react';
import { lazy, Suspense, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { LoadingState } from '../../../shared/feedback/loading-state';
import { ButtonLink } from '../../../shared/layout/button-link';
import { CompletenessSection } from '../completeness/completeness-section';
import { StoryCast } from '../editor/story-cast';
import { SECTION_LABELS, sectionAddress } from './sections';

const CharactersSection = lazy(() => import('./characters-section'));
const Communications = lazy(() => import('./communications/communications'));
const OrganizationSection = lazy(() => import('./organization-section'));
const PublicUniverse = lazy(() => import('../universe/public-universe'));
const ScenarioSection = lazy(() => import('./scenario-section'));
const TeamUniverse = lazy(() => import('../universe/team-universe'));

const LABELS = { COMPLETENESS: 'Complétude', ...SECTION_LABELS };

interface Props {
  eventId: string;
  viewerCan: { readStory: boolean; readMessages: boolean };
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
      <Suspense key={current} fallback={<LoadingState />}>
        {readStory ? <StoryCast eventId={eventId}>{content}</StoryCast> : content}
      </Suspense>
    </Stack>
  );
}
