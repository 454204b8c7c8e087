import { createStore } from '../store';
import { readNote, subscribeToNotes, writeNote } from './device';

/** Whether this release's own files are on the device. */
export const shell = createStore<'loading' | 'cached' | 'unsupported' | 'full' | 'failed'>('loading');

/** What kept each copy from being stored, by `kind:eventId`. */
export const problems = createStore<Record<string, 'full' | 'failed' | undefined>>({});

subscribeToNotes(() => {
  if (!readNote('owner')) problems.set({});
});

/** Set to have every copy read again. It goes back to false once that is done. */
export const isRefreshAsked = createStore(false);

export const STORAGE_FULL = 'Cet appareil manque d’espace\u00a0: la copie hors ligne n’est pas prête.';

/** The events whose team's copy was asked for. */
export const readTaken = (note = readNote('taken')): string[] => note?.split(' ') ?? [];

/** Returns whether the browser agreed. */
export function setTaken(eventId: string, isTaken: boolean): boolean {
  const others = readTaken().filter((id) => id !== eventId);
  return writeNote('taken', (isTaken ? [...others, eventId] : others).join(' '));
}
