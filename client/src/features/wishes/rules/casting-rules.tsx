import type { ReactNode } from 'react';

export default function CastingRules({ eventId }: { eventId: string }): ReactNode {
  return eventId;
}
