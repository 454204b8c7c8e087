import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Prose } from '../../../shared/layout/prose';
import { Section } from '../../../shared/layout/section';
import type { EventOverviewFragment } from './event-overview.generated';

export function EventOverview({ event }: { event: EventOverviewFragment }): ReactNode {
  return (
    <Section title="Description">
      {event.description ? (
        <Prose text={event.description} maxW="prose" />
      ) : (
        <Text color="fg.muted">Aucune description</Text>
      )}
    </Section>
  );
}
