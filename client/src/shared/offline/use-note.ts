import { useSyncExternalStore } from 'react';
import { readNote, subscribeToNotes } from './device';

export function useNote(name: Parameters<typeof readNote>[0]): string | null {
  return useSyncExternalStore(subscribeToNotes, () => readNote(name));
}
