import type { ReactNode } from 'react';
import { Outlet } from 'react-router-dom';
import { QueryResult } from '../../shared/feedback/query-result';
import { useViewerQuery } from '../../shared/session/viewer.generated';
import { Redirect } from '../../shared/url/redirect';
import { isAdmin } from '../is-admin';

export function RequireAdmin(): ReactNode {
  return (
    <QueryResult query={useViewerQuery({ fetchPolicy: 'cache-first' })}>
      {({ me }) => (isAdmin(me?.roles) ? <Outlet /> : <Redirect to="/" />)}
    </QueryResult>
  );
}
