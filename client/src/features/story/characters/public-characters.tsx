import { Heading, Stack } from '@chakra-ui/react';
import { Drama } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../../shared/feedback/empty-state';
import { QueryResult } from '../../../shared/feedback/query-result';
import { Panel } from '../../../shared/layout/panel';
import { Prose } from '../../../shared/layout/prose';
import { Section } from '../../../shared/layout/section';
import { PagedList } from '../../../shared/lists/paged-list';
import { PublicFactions } from '../factions/public-factions';
import { usePublicCharactersQuery } from './public-characters.generated';

export default function PublicCharacters({ eventId }: { eventId: string }): ReactNode {
  const query = usePublicCharactersQuery({ variables: { eventId } });
  return (
    <QueryResult query={query}>
      {({ event }) => (
        <Stack gap="8">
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
              {({ name, description }) => (
                <Panel gap="1">
                  <Heading as="h3" size="lg">
                    {name}
                  </Heading>
                  {description && <Prose text={description} color="fg.muted" />}
                </Panel>
              )}
            </PagedList>
          </Section>
        </Stack>
      )}
    </QueryResult>
  );
}
