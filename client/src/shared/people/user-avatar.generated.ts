// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
export type UserAvatarFragment = { __typename: 'User', id: string, initials: string, avatarUrl: string | null };

export const UserAvatarFragmentDoc = gql`
    fragment UserAvatar on User {
  id
  initials
  avatarUrl
}
    `;