import { Grid } from '@chakra-ui/react';
import { Compass } from 'lucide-react';
import type { ReactNode } from 'react';
import { EventCard } from '../../features/events/list/event-card';
import type { EventCardFragment } from '../../features/events/list/event-card.generated';
import { EmptyState } from '../../shared/feedback/empty-state';
import { ButtonLink } from '../../shared/layout/button-link';
import { Section } from '../../shared/layout/section';

export function Recommendations({ events }: { events: EventCardFragment[] }): ReactNode {
  return (
    <Section title="Recommandations">
      {events.length === 0 ? (
        <EmptyState
          icon={Compass}
          title="Aucune recommandation"
          description="Nous vous proposons ici les événements à venir qui partagent un thème avec ceux que vous avez joués."
        >
          <ButtonLink to="/events" variant="outline">
            Voir tous les événements
          </ButtonLink>
        </EmptyState>
      ) : (
        <Grid as="ul" templateColumns="repeat(auto-fill, minmax(17rem, 1fr))" gap="5">
          {events.map((event) => (
            <EventCard key={event.id} event={event} />
          ))}
        </Grid>
      )}
    </Section>
  );
}
