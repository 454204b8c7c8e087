import type { ReactNode } from 'react';
import { Outlet } from 'react-router-dom';
import { useAuthPath } from '../../shared/session/return-to';
import { useIsSignedIn } from '../../shared/session/session';
import { Redirect } from '../../shared/url/redirect';

export function RequireSignIn(): ReactNode {
  const signInPath = useAuthPath('signin');
  return useIsSignedIn() ? <Outlet /> : <Redirect to={signInPath} />;
}
