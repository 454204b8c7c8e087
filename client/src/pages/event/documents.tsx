import { lazy, Suspense, type ReactNode } from 'react';
import type { EventHandoutsFragment } from '../../features/sheets/handouts/handouts.generated';
import { Section } from '../../shared/layout/section';
import { useWasSeen } from './use-was-seen';

const EventHandouts = lazy(() => import('../../features/sheets/handouts/event-handouts'));

/** Only their titles until they are scrolled to, since showing them takes a lot of script. */
export function Documents({ event }: { event: EventHandoutsFragment }): ReactNode {
  const [place, wasSeen] = useWasSeen();
  const titles = (
    <Section title="Documents">{event.handouts.map(({ title }) => title).join('\u00a0· ')}</Section>
  );
  return (
    <div ref={place}>
      <Suspense fallback={titles}>{wasSeen ? <EventHandouts event={event} /> : titles}</Suspense>
    </div>
  );
}
