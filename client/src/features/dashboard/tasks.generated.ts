// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../shared/api/schema.generated';

import { gql } from '@apollo/client';
export type TasksFragment = { __typename: 'PlayerDashboard', tasks: Array<{ __typename: 'Task', kind: Types.TaskKind, label: string, path: string }> };

export const TasksFragmentDoc = gql`
    fragment Tasks on PlayerDashboard {
  tasks {
    kind
    label
    path
  }
}
    `;