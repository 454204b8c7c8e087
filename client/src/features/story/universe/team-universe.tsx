import { Globe } from 'lucide-react';
import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { AiBadge } from '../../../shared/ai-badge';
import { QueryResult } from '../../../shared/feedback/query-result';
import { Fact } from '../../../shared/layout/fact';
import { Section } from '../../../shared/layout/section';
import { useTeamUniverseQuery } from './team-universe.generated';
import { UniverseEditor } from './universe-editor';
import { isWritten, UniverseTexts } from './universe-texts';

export default function TeamUniverse({ eventId }: { eventId: string }): ReactNode {
  const query = useTeamUniverseQuery({ variables: { eventId } });
  return (
    <QueryResult query={query}>
      {({ event }) => {
        if (!event) return null;
        const { universe, viewerCan } = event;
        return (
          <Section title="Univers" actions={universe.isGenerated && <AiBadge />}>
            <Text as="div" px="4" py="3" textStyle="sm" bg="bg.muted" rounded="l3">
              <Fact icon={Globe}>
                Toute personne qui voit l’événement lit ces textes, dès qu’ils sont enregistrés&nbsp;: aucun
                secret n’y a sa place.
              </Fact>
            </Text>
            {viewerCan.writeStory ? (
              <UniverseEditor key={eventId} universe={universe} />
            ) : (
              <UniverseTexts universe={universe} />
            )}
            {!viewerCan.writeStory && !isWritten(universe) && (
              <Text color="fg.muted">L’équipe n’a pas encore décrit l’univers.</Text>
            )}
          </Section>
        );
      }}
    </QueryResult>
  );
}
