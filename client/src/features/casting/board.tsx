import type { ReactNode } from 'react';

export default function Board({ eventId }: { eventId: string }): ReactNode {
  return eventId;
}
