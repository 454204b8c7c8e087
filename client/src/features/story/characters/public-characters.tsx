import { Heading, Stack } from '@chakra-ui/react';
import { Drama, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../../shared/feedback/empty-state';
import { QueryResult } from '../../../shared/feedback/query-result';
import { ButtonLink } from '../../../shared/layout/button-link';
import { Panel } from '../../../shared/layout/panel';
import { Section } from '../../../shared/layout/section';
import { PagedList } from '../../../shared/lists/paged-list';
import { Portrait } from '../../../shared/story-text/portrait';
import { StoryText } from '../../../shared/story-text/story-text';
import { PublicFactions } from '../factions/public-factions';
import { usePublicCharactersQuery } from './public-characters.generated';

export default function PublicCharacters({ eventId }: { eventId: string }): ReactNode {
  const query = usePublicCharactersQuery({ variables: { eventId } });
  return (
    <QueryResult query={query}>
      {({ event }) => (
        <Stack gap="8">
          {event?.viewerCanReadWhoIsWho && (
            <ButtonLink to={`/events/${eventId}/who-is-who`} variant="subtle" alignSelf={{ md: 'start' }}>
              <Users />
              Qui est qui
            </ButtonLink>
          )}
          <PublicFactions factions={event?.factions ?? []} />
          <Section title={`Personnages (${event?.characters.length ?? 0})`}>
            <PagedList
              label="Personnages"
              items={event?.characters ?? []}
              empty={
                <EmptyState
                  icon={Drama}
                  title="Aucun personnage"
                  description="L’équipe n’a encore dévoilé aucun personnage."
                />
              }
            >
              {({ name, description, portraitId }) => (
                <Panel flexDirection="row">
                  {portraitId && <Portrait id={portraitId} name={name} />}
                  <Stack gap="1" minW="0">
                    <Heading as="h3" size="lg">
                      {name}
                    </Heading>
                    {description && <StoryText text={description} color="fg.muted" />}
                  </Stack>
                </Panel>
              )}
            </PagedList>
          </Section>
        </Stack>
      )}
    </QueryResult>
  );
}
