import type { ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router-dom';

/** `Navigate` acts once per path, so it would miss a return to its page made while the target is still loading. */
export function Redirect({ to }: { to: string }): ReactNode {
  const { key, search } = useLocation();
  return <Navigate key={key + search} to={to} replace />;
}
