import { Flex, Heading, Stack, Text } from '@chakra-ui/react';
import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { AiBadge } from '../../../shared/ai-badge';
import { QueryResult } from '../../../shared/feedback/query-result';
import { ButtonLink } from '../../../shared/layout/button-link';
import { Panel } from '../../../shared/layout/panel';
import { QUIET } from '../../../shared/layout/quiet-button';
import { StoryText } from '../../../shared/story-text/story-text';
import { StoryCast } from '../editor/story-cast';
import { IntrigueLists } from './intrigue-lists';
import { useScenarioQuery, type ScenarioStoryFragment } from './scenario.generated';

export default function Scenario({ eventId }: { eventId: string }): ReactNode {
  const query = useScenarioQuery({ variables: { eventId } });
  return (
    <StoryCast eventId={eventId}>
      <QueryResult query={query}>{({ event }) => event && <Story event={event} />}</QueryResult>
    </StoryCast>
  );
}

function Story({ event }: { event: ScenarioStoryFragment }): ReactNode {
  const { context, atmosphere } = event.universe;
  const keyEvents = event.storyEntries?.filter(({ kind }) => kind === 'KEY_EVENT') ?? [];
  const isGenerated = event.intrigues?.some((plot) => plot.importance === 'MAIN' && plot.isGenerated);
  return (
    <IntrigueLists
      event={event}
      title="Scénario et Intrigues"
      setting={
        <>
          {isGenerated && (
            <div>
              <AiBadge>Scénario généré par IA</AiBadge>
            </div>
          )}
          <Block event={event} title="Contexte général" section="universe&field=context">
            {context && <StoryText text={context} />}
          </Block>
          <Block event={event} title="Atmosphère" section="universe&field=atmosphere">
            {atmosphere && <StoryText text={atmosphere} />}
          </Block>
        </>
      }
      keyEvents={
        <Block event={event} title="Événements clés" section="scenario">
          {keyEvents.length > 0 && (
            <Stack
              as="ol"
              gap="3"
              ps="6"
              listStyleType="decimal"
              css={{ '& > ::marker': { color: 'accent.fg', fontWeight: 'bold' } }}
            >
              {keyEvents.map(({ id, title, description }) => (
                <li key={id}>
                  <Text fontWeight="semibold">{title}</Text>
                  {description && <StoryText text={description} fontSize="sm" color="fg.muted" />}
                </li>
              ))}
            </Stack>
          )}
        </Block>
      }
    />
  );
}

interface BlockProps {
  event: ScenarioStoryFragment;
  title: string;
  /** Where it is written, in the content manager. */
  section: string;
  children: ReactNode;
}

function Block({ event, title, section, children }: BlockProps): ReactNode {
  const isEmpty = !children;
  const verb = isEmpty ? 'Écrire' : 'Modifier';
  return (
    <Panel gap="2">
      <Flex gap="2" align="center" justify="space-between">
        <Heading as="h3" size="lg">
          {title}
        </Heading>
        {event.viewerCan.writeStory && (
          <ButtonLink
            {...QUIET}
            my="-2"
            me="-3"
            aria-label={`${verb}\u00a0: ${title}`}
            to={`?tab=ultimate-ai&section=${section}`}
          >
            <Pencil />
            {verb}
          </ButtonLink>
        )}
      </Flex>
      {isEmpty ? <Text color="fg.muted">Rien n’est encore écrit.</Text> : children}
    </Panel>
  );
}
