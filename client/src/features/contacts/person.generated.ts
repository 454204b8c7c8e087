// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../shared/api/schema.generated';

import { gql } from '@apollo/client';
export type PersonFragment = { __typename: 'User', id: string, displayName: string, username: string | null, pronouns: string | null, bio: string | null, contactState: Types.ContactState, initials: string, avatarUrl: string | null };

export const PersonFragmentDoc = gql`
    fragment Person on User {
  id
  displayName
  username
  pronouns
  bio
  contactState
  ...UserAvatar
}
    `;