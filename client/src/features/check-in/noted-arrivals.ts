import type { ApolloClient, TypedDocumentNode } from '@apollo/client';
import { toFailure } from '../../shared/api/failure';
import { isUnsent, readArrivals, writeArrivals, type NotedArrival } from '../../shared/offline/arrivals';
import { claimDevice } from '../../shared/offline/claim-device';
import { within } from '../../shared/offline/connection';
import { amendCopy } from '../../shared/offline/copies';
import { readTaken } from '../../shared/offline/keeping';
import {
  CheckInDocument,
  type ArrivalFragment,
  type CheckInMutation,
  type CheckInMutationVariables,
} from './check-in.generated';

const mutation: TypedDocumentNode<CheckInMutation, CheckInMutationVariables> = CheckInDocument;

/** Any other failure may pass, so the arrival is sent again. */
const FINAL = ['NOT_FOUND', 'INVALID_STATE', 'FORBIDDEN'];
const PATIENCE_SECONDS = 15;

/** Returns whether the device had room for it. */
export function noteArrival(arrival: NotedArrival): boolean {
  return claimDevice() && writeArrivals([...readArrivals(), arrival]);
}

/** Replaces it with its report, if there is one. */
export function settleArrival({ registrationId, at }: NotedArrival, outcome?: Partial<NotedArrival>): void {
  writeArrivals(
    readArrivals().flatMap((one) => {
      if (one.registrationId !== registrationId || one.at !== at) return one;
      return outcome ? { ...one, ...outcome } : [];
    }),
  );
}

/** Spares the team's copy a whole refresh for each person at the door. */
export async function copyArrival(eventId: string, person: ArrivalFragment): Promise<void> {
  if (!readTaken().includes(eventId)) return;
  await amendCopy<{ registrations?: ArrivalFragment[] | null }>('team', eventId, ({ data }) => ({
    data: { ...data, registrations: data.registrations?.map((one) => (one.id === person.id ? person : one)) },
  })).catch(() => undefined);
}

export async function sendArrival(
  client: ApolloClient,
  { eventId, registrationId, at }: NotedArrival,
): Promise<CheckInMutation['checkIn']> {
  const variables = { eventId, registrationId, at };
  const { data } = await client.mutate({ mutation, variables, context: within(PATIENCE_SECONDS) });
  if (!data) throw new Error('The check-in got no answer.');
  await copyArrival(eventId, data.checkIn.registration);
  return data.checkIn;
}

/** The server may name the person, whom the report's heading names already if the device knew the ticket. */
function describeRefusal({ name }: NotedArrival, message: string): string {
  return `Pointage refusé${name && message.startsWith(name) ? message.slice(name.length) : `. ${message}`}`;
}

export async function sendNotedArrivals(client: ApolloClient): Promise<void> {
  for (let next = readArrivals().find(isUnsent); next;) {
    const arrival = next;
    try {
      const { wasAlreadyIn, registration } = await sendArrival(client, arrival);
      const by = registration.checkedInBy ? ` par ${registration.checkedInBy.displayName}` : '';
      const double = {
        name: registration.user.displayName,
        report: `Doublon\u00a0: arrivée déjà pointée${by}.`,
      };
      settleArrival(arrival, wasAlreadyIn ? double : undefined);
    } catch (error) {
      const { code = '', message } = toFailure(error);
      if (!FINAL.includes(code)) return;
      settleArrival(arrival, { report: describeRefusal(arrival, message) });
    }
    // Read again, since one may have been undone meanwhile. Only later ones, in case settling was refused.
    next = readArrivals().find((one) => isUnsent(one) && one.at > arrival.at);
  }
}
