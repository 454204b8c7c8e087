// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
export type ProposalRowFragment = { __typename: 'Proposal', id: string, label: string, createdAt: string, status: Types.ProposalStatus, pendingCount: number, acceptedCount: number, rejectedCount: number, steps: Array<{ __typename: 'ProposalStep', stage: Types.ProposalStage, label: string, status: Types.StepStatus }> };

export const ProposalRowFragmentDoc = gql`
    fragment ProposalRow on Proposal {
  id
  label
  createdAt
  status
  pendingCount
  acceptedCount
  rejectedCount
  steps {
    stage
    label
    status
  }
}
    `;