import { useApolloClient } from '@apollo/client/react';
import { useState } from 'react';
import { toFailure } from '../../shared/api/failure';
import { isUnsent, readArrivals, type NotedArrival } from '../../shared/offline/arrivals';
import { isCopyShown, isDown } from '../../shared/offline/connection';
import { useNote } from '../../shared/offline/use-note';
import { useUrlParameters } from '../../shared/url/use-url-state';
import type { ArrivalFragment } from './check-in.generated';
import { noteArrival, sendArrival } from './noted-arrivals';
import { readTicket } from './read-ticket';

/** Who is at the door, and what came of checking them in. Each attempt is a new object. */
export interface Visit {
  id?: string;
  isRunning?: boolean;
  isJustIn?: boolean;
  problem?: string;
}

interface Desk {
  /** With the arrivals that are yet to be sent. */
  everyone: ArrivalFragment[];
  unsentOf: (id: string) => NotedArrival | undefined;
  visit: Visit | undefined;
  show: (id: string) => void;
  checkIn: (id: string) => void;
  scan: (code: string) => void;
}

const NO_ROOM = 'Cet appareil manque d’espace\u00a0: ce pointage n’est pas enregistré.';
const UNKNOWN = 'Ce billet n’est pas dans la liste. Il est noté, et sera vérifié au retour du réseau.';

/** `refresh` reads the list again. */
export function useDesk(eventId: string, listed: ArrivalFragment[], refresh?: () => Promise<unknown>): Desk {
  const [params] = useUrlParameters();
  const ticket = params.get('ticket');
  // A phone's own camera opens the ticket's address. Opening an address must not change anything.
  const [visit, setVisit] = useState<Visit | undefined>(ticket ? { id: ticket } : undefined);
  const client = useApolloClient();
  const unsent = readArrivals(useNote('arrivals')).filter(isUnsent);
  const unsentOf = (id: string): NotedArrival | undefined => unsent.find((one) => one.registrationId === id);
  const everyone = listed.map((one) => ({
    ...one,
    checkedInAt: one.checkedInAt ?? unsentOf(one.id)?.at ?? null,
  }));

  async function admit(id: string): Promise<Visit> {
    const person = everyone.find((one) => one.id === id);
    const arrival = {
      eventId,
      registrationId: id,
      at: new Date().toISOString(),
      name: person?.user.displayName,
    };
    if (unsentOf(id)) return person ? {} : { problem: UNKNOWN };
    if (!isCopyShown.get() && !isDown.get()) {
      try {
        const { wasAlreadyIn } = await sendArrival(client, arrival);
        // They registered after the list was read.
        if (!person) await refresh?.();
        return { isJustIn: !wasAlreadyIn };
      } catch (error) {
        const { code, message } = toFailure(error);
        if (code) return { problem: message };
      }
    }
    if (person && (person.status !== 'CONFIRMED' || person.checkedInAt)) return {};
    // With the same `at`, in case the server got it and only its answer was lost.
    if (!noteArrival(arrival)) return { problem: NO_ROOM };
    return person ? { isJustIn: true } : { problem: UNKNOWN };
  }

  function checkIn(id: string): void {
    const attempt = { id, isRunning: true };
    setVisit(attempt);
    // A slow answer must not take the place of the next person.
    void admit(id).then((outcome) => setVisit((shown) => (shown === attempt ? { id, ...outcome } : shown)));
  }

  function scan(code: string): void {
    const read = readTicket(code, eventId);
    if ('id' in read) checkIn(read.id);
    else setVisit(read);
  }

  return { everyone, unsentOf, visit, show: (id) => setVisit({ id }), checkIn, scan };
}
