import { readNote, writeNote } from './device';

/** A check-in noted with no network. A later release must still read it: only add optional fields. */
export interface NotedArrival {
  eventId: string;
  registrationId: string;
  at: string;
  name?: string;
  /** Set once the server has called it a double, or refused it. It stays until dismissed. */
  report?: string;
}

export function readArrivals(note = readNote('arrivals')): NotedArrival[] {
  try {
    const read: unknown = JSON.parse(note ?? '[]');
    return Array.isArray(read) ? (read as NotedArrival[]) : [];
  } catch {
    return [];
  }
}

export const isUnsent = ({ report }: NotedArrival): boolean => !report;

/** Returns whether the browser agreed. */
export function writeArrivals(arrivals: NotedArrival[]): boolean {
  return writeNote('arrivals', arrivals.length > 0 ? JSON.stringify(arrivals) : null);
}
