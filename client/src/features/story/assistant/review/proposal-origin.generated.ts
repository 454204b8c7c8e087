// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
export type ProposalOriginFragment = { __typename: 'Proposal', id: string, engine: { __typename: 'AiEngine', provider: Types.AiProvider, label: string }, author: { __typename: 'User', id: string, displayName: string } };

export const ProposalOriginFragmentDoc = gql`
    fragment ProposalOrigin on Proposal {
  id
  engine {
    provider
    label
  }
  author {
    id
    displayName
  }
}
    `;