import { session } from '../session/session';
import { readNote, writeNote } from './device';

/** Names the owner of what is about to be stored. Returns whether there is one. */
export function claimDevice(): boolean {
  const state = session.getState();
  if (state.status !== 'signed-in') return readNote('owner') !== null;
  const owner = readNote('owner');
  return owner ? owner === state.userId : !readNote('signing-out') && writeNote('owner', state.userId);
}
