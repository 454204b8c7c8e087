import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../../shared/feedback/empty-state';
import { QueryResult } from '../../../shared/feedback/query-result';
import { ButtonLink } from '../../../shared/layout/button-link';
import { Detail, Details } from '../../../shared/layout/details';
import { Panel } from '../../../shared/layout/panel';
import { Section } from '../../../shared/layout/section';
import { count, listOf } from '../../../shared/format/text';
import { usePublicUniverseQuery } from './public-universe.generated';
import { isWritten, UniverseTexts } from './universe-texts';

const MOST_NAMES = 8;

function listNames(characters: { name: string }[]): string {
  const names = characters.slice(0, MOST_NAMES).map(({ name }) => name);
  if (characters.length > MOST_NAMES) names.push(count(characters.length - MOST_NAMES, 'autre'));
  return listOf(names);
}

export default function PublicUniverse({ eventId }: { eventId: string }): ReactNode {
  const query = usePublicUniverseQuery({ variables: { eventId } });
  return (
    <QueryResult query={query}>
      {({ event }) => (
        <Section title="Univers">
          {event && <UniverseTexts universe={event.universe} />}
          {event?.theme || event?.characters.length ? (
            <Panel alignItems="start">
              <Details>
                {event.theme && <Detail label="Thème">{event.theme}</Detail>}
                {event.characters.length > 0 && (
                  <Detail label="Vous y croiserez">{listNames(event.characters)}</Detail>
                )}
              </Details>
              {event.characters.length > 0 && (
                <ButtonLink to="?tab=characters" variant="outline">
                  Voir les personnages
                </ButtonLink>
              )}
            </Panel>
          ) : (
            !(event && isWritten(event.universe)) && (
              <EmptyState
                icon={Sparkles}
                title="Le rideau est baissé"
                description="L’équipe n’a dévoilé ni univers ni personnage. L’onglet Aperçu présente l’événement."
              />
            )
          )}
        </Section>
      )}
    </QueryResult>
  );
}
