import type { ReactNode } from 'react';
import { Navigate, Outlet } from 'react-router-dom';
import { useAuthPath } from '../../shared/session/return-to';
import { useIsSignedIn } from '../../shared/session/session';

export function RequireSignIn(): ReactNode {
  const signInPath = useAuthPath('signin');
  return useIsSignedIn() ? <Outlet /> : <Navigate to={signInPath} replace />;
}
