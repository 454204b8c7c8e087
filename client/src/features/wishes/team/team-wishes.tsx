import type { ReactNode } from 'react';

export default function TeamWishes({ eventId }: { eventId: string }): ReactNode {
  return eventId;
}
