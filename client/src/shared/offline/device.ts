// What this device keeps belongs to one user. Storage may be full or switched off.

const PREFIX = 'offline:';
export const DATABASE = 'offline';

type Note = 'owner' | 'taken' | 'arrivals' | 'signing-out';

const listeners = new Set<() => void>();
const announce = (): void => listeners.forEach((listener) => listener());

/** Also hears of what other tabs write. */
export function subscribeToNotes(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener('storage', announce);
  return () => listeners.delete(listener);
}

export function readNote(name: Note): string | null {
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/** Null removes it. Returns whether the browser agreed. */
export function writeNote(name: Note, value: string | null): boolean {
  try {
    if (value) localStorage.setItem(PREFIX + name, value);
    else localStorage.removeItem(PREFIX + name);
  } catch {
    return false;
  }
  announce();
  return true;
}

export function wipeCopies(): void {
  writeNote('taken', null);
  indexedDB.deleteDatabase(DATABASE);
}

export function wipeDevice(): void {
  if (!readNote('owner')) return;
  // First, since it stops whatever is still being stored.
  writeNote('owner', null);
  writeNote('arrivals', null);
  wipeCopies();
}
