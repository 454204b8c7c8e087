import type { ReactNode } from 'react';
import { Outlet } from 'react-router-dom';
import { QueryResult } from '../../shared/feedback/query-result';
import { isAdmin } from '../../shared/session/is-admin';
import { useViewerQuery } from '../../shared/session/viewer.generated';
import { Redirect } from '../../shared/url/redirect';

export function RequireAdmin(): ReactNode {
  return (
    <QueryResult query={useViewerQuery({ fetchPolicy: 'cache-first' })}>
      {({ me }) => (isAdmin(me?.roles) ? <Outlet /> : <Redirect to="/" />)}
    </QueryResult>
  );
}
