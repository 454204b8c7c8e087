import type { ReactNode } from 'react';
import { Section } from '../../../shared/layout/section';
import { CompletenessCard } from './completeness-card';

export function CompletenessSection({ eventId }: { eventId: string }): ReactNode {
  return (
    <Section title="État de complétude">
      <CompletenessCard eventId={eventId} isDetailed />
    </Section>
  );
}
