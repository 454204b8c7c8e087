import { session } from '../session/session';
import { isUnsent, readArrivals, writeArrivals } from './arrivals';
import { isCopyShown } from './connection';
import { readNote, wipeCopies, wipeDevice, writeNote } from './device';

const PATIENCE_MS = 3000;

function showCopies(): void {
  const { status } = session.getState();
  if (readNote('owner') && (status === 'loading' || status === 'failed')) isCopyShown.set(true);
}

/** Shows the copies when the server cannot say who is there, and wipes them once it says that it is not their owner. */
export function followSession(): void {
  setTimeout(showCopies, PATIENCE_MS);
  session.subscribe(() => {
    const state = session.getState();
    const owner = readNote('owner');
    if (state.status === 'failed') showCopies();
    if (state.status === 'signed-in') {
      writeNote('signing-out', null);
      if (state.userId !== owner) wipeDevice();
    }
    if (state.status === 'visitor' || state.status === 'expired') {
      isCopyShown.set(false);
      // Unsent check-ins wait, without their names, for their author to sign in again.
      const unsent = readArrivals().filter(isUnsent);
      if (unsent.length === 0) wipeDevice();
      else {
        writeArrivals(unsent.map((arrival) => ({ ...arrival, name: undefined })));
        wipeCopies();
      }
    }
  });
}
