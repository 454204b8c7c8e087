import { useNavigate } from 'react-router-dom';
import { readNote, wipeDevice } from '../offline/device';
import { userIdOf } from './create-session';
import { wipeDrafts } from './drafts';
import { session } from './session';

/** The next person at this browser must find none of the user's unsent text, nor their copies. */
export function wipeUser(): void {
  wipeDrafts(userIdOf(session.getState()) ?? readNote('owner') ?? '');
  wipeDevice();
}

export function signOut(): void {
  wipeUser();
  session.adopt(null);
}

/** For after the server has ended the session. Any sooner, the home page would load with a dying token. */
export function useForgetSession(): () => Promise<void> {
  const navigate = useNavigate();
  return async () => {
    // Home first: a page that needs sign-in would otherwise send the user to the form.
    await navigate('/');
    signOut();
  };
}
