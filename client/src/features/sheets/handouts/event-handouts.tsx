import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Section } from '../../../shared/layout/section';
import { HandoutCard } from './handout-card';
import type { EventHandoutsFragment } from './handouts.generated';

/** What someone reads with no character, such as the rules or the way to the site. */
export default function EventHandouts({ event }: { event: EventHandoutsFragment }): ReactNode {
  if (event.handouts.length === 0) return null;
  return (
    <Section title="Documents">
      <Stack as="ul" gap="3">
        {event.handouts.map((handout) => (
          <HandoutCard key={handout.documentId} handout={handout} timeZone={event.timeZone} />
        ))}
      </Stack>
    </Section>
  );
}
