import { useState } from 'react';
import { toFailure } from '../../shared/api/failure';
import { useUrlParameters } from '../../shared/url/use-url-state';
import { useCheckInMutation } from './check-in.generated';
import { readTicket } from './read-ticket';

/** Who is at the door, and what came of checking them in. Each attempt is a new object. */
export interface Visit {
  id?: string;
  isRunning?: boolean;
  isJustIn?: boolean;
  problem?: string;
}

interface Desk {
  visit: Visit | undefined;
  show: (id: string) => void;
  checkIn: (id: string) => void;
  scan: (code: string) => void;
}

/** `onCheckedIn` is awaited before the outcome shows. */
export function useDesk(eventId: string, onCheckedIn: (id: string) => Promise<unknown>): Desk {
  const [params] = useUrlParameters();
  const ticket = params.get('ticket');
  // A phone's own camera opens the ticket's address. Opening an address must not change anything.
  const [visit, setVisit] = useState<Visit | undefined>(ticket ? { id: ticket } : undefined);
  const [send] = useCheckInMutation();

  async function checkIn(id: string): Promise<void> {
    const attempt = { id, isRunning: true };
    // A slow answer must not take the place of the next person.
    const settle = (outcome: Visit): void =>
      setVisit((shown) => (shown === attempt ? { id, ...outcome } : shown));
    setVisit(attempt);
    try {
      const { data } = await send({ variables: { eventId, registrationId: id } });
      await onCheckedIn(id);
      settle({ isJustIn: data?.checkIn.wasAlreadyIn === false });
    } catch (error) {
      settle({ problem: toFailure(error).message });
    }
  }

  function scan(code: string): void {
    const read = readTicket(code, eventId);
    if ('id' in read) void checkIn(read.id);
    else setVisit(read);
  }

  return { visit, show: (id) => setVisit({ id }), checkIn: (id) => void checkIn(id), scan };
}
