import { Box, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Markdown } from '../../../shared/layout/markdown';
import { Section } from '../../../shared/layout/section';
import { EventInformation } from './event-information';
import type { EventOverviewFragment } from './event-overview.generated';

export function EventOverview({ event }: { event: EventOverviewFragment }): ReactNode {
  return (
    <>
      <Section title="Description">
        {event.description ? (
          <Box maxW="prose">
            <Markdown text={event.description} />
          </Box>
        ) : (
          <Text color="fg.muted">Aucune description</Text>
        )}
      </Section>
      <EventInformation event={event} />
    </>
  );
}
