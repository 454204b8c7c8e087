import type { ReactNode } from 'react';
import { QueryResult } from '../../shared/feedback/query-result';
import { isAdmin } from '../../shared/session/is-admin';
import { useViewerQuery } from '../../shared/session/viewer.generated';
import { Redirect } from '../../shared/url/redirect';

export function DashboardRedirect(): ReactNode {
  return (
    <QueryResult query={useViewerQuery({ fetchPolicy: 'cache-first' })}>
      {({ me }) => <Redirect to={isAdmin(me?.roles) ? '/admin/dashboard' : '/player/dashboard'} />}
    </QueryResult>
  );
}
