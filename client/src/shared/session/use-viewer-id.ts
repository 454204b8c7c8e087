import { userIdOf } from './create-session';
import { useSessionState } from './session';

/** Known from the first render, unlike the viewer's profile. */
export function useViewerId(): string | null {
  return userIdOf(useSessionState());
}
