// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
export type TeamBarFragment = { __typename: 'Event', id: string, visibility: Types.Visibility, viewerCan: { __typename: 'EventAbilities', edit: boolean, manage: boolean } };

export const TeamBarFragmentDoc = gql`
    fragment TeamBar on Event {
  id
  visibility
  viewerCan {
    edit
    manage
  }
}
    `;