import type { ReactNode } from 'react';
import type { RoleAssignmentFilter } from '../../../shared/api/schema.generated';
import { QueryResult } from '../../../shared/feedback/query-result';
import { ServerPagedList, usePaging } from '../../../shared/lists/server-paged-list';
import { AssignmentRow } from './assignment-row';
import { useRoleAssignmentsQuery } from './grants.generated';

export function AssignmentList({
  filter,
  empty,
}: {
  filter: RoleAssignmentFilter;
  empty: ReactNode;
}): ReactNode {
  const paging = usePaging({ list: 'roles', limit: filter.userId ? 10 : 20 });
  return (
    <QueryResult
      of="des rôles"
      query={useRoleAssignmentsQuery({ variables: { filter, ...paging.variables } })}
    >
      {({ roleAssignments }) => (
        <ServerPagedList label="Rôles attribués" page={roleAssignments} paging={paging} empty={empty}>
          {(assignment) => <AssignmentRow assignment={assignment} showsName={!filter.userId} />}
        </ServerPagedList>
      )}
    </QueryResult>
  );
}
