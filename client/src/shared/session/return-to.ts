import { useLocation, useSearchParams } from 'react-router-dom';

export type AuthMode = 'signin' | 'signup';

const ORIGIN = 'https://coulisses.invalid';

/** Anything that could lead off this site, or back to the sign-in pages, becomes the home page. */
export function toLocalPath(candidate: string | null): string {
  if (!candidate?.startsWith('/')) return '/';
  try {
    const { origin, pathname, search, hash } = new URL(candidate, ORIGIN);
    const isSafe = origin === ORIGIN && !/^\/(\/|auth(\/|$))/i.test(pathname);
    return isSafe ? pathname + search + hash : '/';
  } catch {
    return '/';
  }
}

/** Where to go once signed in. */
export function useReturnTo(): string {
  const [params] = useSearchParams();
  return toLocalPath(params.get('returnTo'));
}

/** The address of the sign-in or sign-up form, which leads back to where the user is, or was going. */
export function useAuthPath(mode: AuthMode): string {
  const { pathname, search, hash } = useLocation();
  const destination = useReturnTo();
  const returnTo = pathname.startsWith('/auth') ? destination : pathname + search + hash;
  const params = new URLSearchParams(returnTo === '/' ? { mode } : { mode, returnTo });
  return `/auth?${params.toString()}`;
}
