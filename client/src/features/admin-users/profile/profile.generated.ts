// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { UserRowFragmentDoc } from '../users.generated';
import { UserAvatarFragmentDoc } from '../../../shared/people/user-avatar.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type UserProfileFragment = { __typename: 'ManagedUser', version: number, createdAt: string, suspensionReason: string | null, hasSecondFactor: boolean, sessionCount: number, id: string, status: Types.UserStatus | null, kind: Types.UserKind, lastActiveAt: string | null, guardian: { __typename: 'User', id: string, displayName: string } | null, user: { __typename: 'User', id: string, firstName: string, lastName: string | null, username: string | null, bio: string | null, phone: string | null, address: string | null, birthDate: string | null, displayName: string, email: string | null, roles: Array<Types.Role> | null, initials: string, avatarUrl: string | null }, viewerCan: { __typename: 'UserAbilities', edit: boolean, resendVerification: boolean, endSessions: boolean, resetSecondFactor: boolean, merge: boolean, exportData: boolean, erase: boolean, suspend: boolean, activate: boolean, grant: Array<Types.Role>, revoke: Array<Types.Role> }, registrations: Array<{ __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, waitingPosition: number | null, event: { __typename: 'Event', id: string, title: string, eventDate: string | null, timeZone: string, viewerCan: { __typename: 'EventAbilities', manageRegistrations: boolean } } | null }> };

export type UserRegistrationFragment = { __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, waitingPosition: number | null, event: { __typename: 'Event', id: string, title: string, eventDate: string | null, timeZone: string, viewerCan: { __typename: 'EventAbilities', manageRegistrations: boolean } } | null };

export type ManagedUserQueryVariables = Exact<{
  id: string;
}>;


export type ManagedUserQuery = { managedUser: { __typename: 'ManagedUser', version: number, createdAt: string, suspensionReason: string | null, hasSecondFactor: boolean, sessionCount: number, id: string, status: Types.UserStatus | null, kind: Types.UserKind, lastActiveAt: string | null, guardian: { __typename: 'User', id: string, displayName: string } | null, user: { __typename: 'User', id: string, firstName: string, lastName: string | null, username: string | null, bio: string | null, phone: string | null, address: string | null, birthDate: string | null, displayName: string, email: string | null, roles: Array<Types.Role> | null, initials: string, avatarUrl: string | null }, viewerCan: { __typename: 'UserAbilities', edit: boolean, resendVerification: boolean, endSessions: boolean, resetSecondFactor: boolean, merge: boolean, exportData: boolean, erase: boolean, suspend: boolean, activate: boolean, grant: Array<Types.Role>, revoke: Array<Types.Role> }, registrations: Array<{ __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, waitingPosition: number | null, event: { __typename: 'Event', id: string, title: string, eventDate: string | null, timeZone: string, viewerCan: { __typename: 'EventAbilities', manageRegistrations: boolean } } | null }> } | null };

export type UserMailsQueryVariables = Exact<{
  userId: string;
  page: number;
  limit: number;
}>;


export type UserMailsQuery = { mailDeliveries: { __typename: 'MailDeliveryPage', total: number, items: Array<{ __typename: 'MailDelivery', id: string, toAddress: string, subject: string, status: Types.MailStatus, attempts: number, lastError: string | null, createdAt: string, sentAt: string | null }> } };

export type UserMailFragment = { __typename: 'MailDelivery', id: string, toAddress: string, subject: string, status: Types.MailStatus, attempts: number, lastError: string | null, createdAt: string, sentAt: string | null };

export type EditUserMutationVariables = Exact<{
  id: string;
  input: Types.EditUserInput;
  reason: string;
}>;


export type EditUserMutation = { editUser: { __typename: 'ManagedUser', version: number, createdAt: string, suspensionReason: string | null, hasSecondFactor: boolean, sessionCount: number, id: string, status: Types.UserStatus | null, kind: Types.UserKind, lastActiveAt: string | null, guardian: { __typename: 'User', id: string, displayName: string } | null, user: { __typename: 'User', id: string, firstName: string, lastName: string | null, username: string | null, bio: string | null, phone: string | null, address: string | null, birthDate: string | null, displayName: string, email: string | null, roles: Array<Types.Role> | null, initials: string, avatarUrl: string | null }, viewerCan: { __typename: 'UserAbilities', edit: boolean, resendVerification: boolean, endSessions: boolean, resetSecondFactor: boolean, merge: boolean, exportData: boolean, erase: boolean, suspend: boolean, activate: boolean, grant: Array<Types.Role>, revoke: Array<Types.Role> }, registrations: Array<{ __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, waitingPosition: number | null, event: { __typename: 'Event', id: string, title: string, eventDate: string | null, timeZone: string, viewerCan: { __typename: 'EventAbilities', manageRegistrations: boolean } } | null }> } };

export type ResendUserVerificationMutationVariables = Exact<{
  id: string;
}>;


export type ResendUserVerificationMutation = { resendUserVerification: { __typename: 'ManagedUser', id: string } };

export type EndUserSessionsMutationVariables = Exact<{
  id: string;
  reason: string;
}>;


export type EndUserSessionsMutation = { endUserSessions: { __typename: 'ManagedUser', id: string } };

export type MergeUnclaimedUserMutationVariables = Exact<{
  id: string;
  intoId: string;
  reason: string;
}>;


export type MergeUnclaimedUserMutation = { mergeUnclaimedUser: { __typename: 'ManagedUser', version: number, createdAt: string, suspensionReason: string | null, hasSecondFactor: boolean, sessionCount: number, id: string, status: Types.UserStatus | null, kind: Types.UserKind, lastActiveAt: string | null, guardian: { __typename: 'User', id: string, displayName: string } | null, user: { __typename: 'User', id: string, firstName: string, lastName: string | null, username: string | null, bio: string | null, phone: string | null, address: string | null, birthDate: string | null, displayName: string, email: string | null, roles: Array<Types.Role> | null, initials: string, avatarUrl: string | null }, viewerCan: { __typename: 'UserAbilities', edit: boolean, resendVerification: boolean, endSessions: boolean, resetSecondFactor: boolean, merge: boolean, exportData: boolean, erase: boolean, suspend: boolean, activate: boolean, grant: Array<Types.Role>, revoke: Array<Types.Role> }, registrations: Array<{ __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, waitingPosition: number | null, event: { __typename: 'Event', id: string, title: string, eventDate: string | null, timeZone: string, viewerCan: { __typename: 'EventAbilities', manageRegistrations: boolean } } | null }> } };

export type ResetUserSecondFactorMutationVariables = Exact<{
  id: string;
  reason: string;
  password: string;
}>;


export type ResetUserSecondFactorMutation = { resetUserSecondFactor: { __typename: 'ManagedUser', id: string } };

export type ExportUserDataMutationVariables = Exact<{
  id: string;
  reason: string;
  password: string;
}>;


export type ExportUserDataMutation = { exportUserData: string };

export type EraseUserMutationVariables = Exact<{
  id: string;
  reason: string;
  password: string;
}>;


export type EraseUserMutation = { eraseUser: string };

export type SheetVerdictFragment = { __typename: 'SheetCheck', finding: Types.SheetFinding, explanation: string, path: string | null };

export type SheetCheckQueryVariables = Exact<{
  registrationId: string;
}>;


export type SheetCheckQuery = { sheetCheck: { __typename: 'SheetCheck', finding: Types.SheetFinding, explanation: string, path: string | null } };

export type ResendSheetLinkMutationVariables = Exact<{
  registrationId: string;
}>;


export type ResendSheetLinkMutation = { resendSheetLink: { __typename: 'SheetCheck', finding: Types.SheetFinding } };

export type ResendClaimMutationVariables = Exact<{
  eventId: string;
  registrationId: string;
}>;


export type ResendClaimMutation = { inviteToClaim: number };

export type UnclaimedNamesakesQueryVariables = Exact<{
  name: string;
  email: string;
}>;


export type UnclaimedNamesakesQuery = { byName: { __typename: 'ManagedUserPage', items: Array<{ __typename: 'ManagedUser', id: string, user: { __typename: 'User', id: string, displayName: string, email: string | null } }> }, byAddress: { __typename: 'ManagedUserPage', items: Array<{ __typename: 'ManagedUser', id: string, user: { __typename: 'User', id: string, displayName: string, email: string | null } }> } };

export type UnclaimedNamesakeFragment = { __typename: 'ManagedUser', id: string, user: { __typename: 'User', id: string, displayName: string, email: string | null } };

export const UserRegistrationFragmentDoc = gql`
    fragment UserRegistration on Registration {
  id
  status
  pendingReason
  waitingPosition
  event {
    id
    title
    eventDate
    timeZone
    viewerCan {
      manageRegistrations
    }
  }
}
    `;
export const UserProfileFragmentDoc = gql`
    fragment UserProfile on ManagedUser {
  ...UserRow
  version
  createdAt
  suspensionReason
  hasSecondFactor
  sessionCount
  guardian {
    id
    displayName
  }
  user {
    id
    firstName
    lastName
    username
    bio
    phone
    address
    birthDate
  }
  viewerCan {
    edit
    resendVerification
    endSessions
    resetSecondFactor
    merge
    exportData
    erase
  }
  registrations {
    ...UserRegistration
  }
}
    `;
export const UserMailFragmentDoc = gql`
    fragment UserMail on MailDelivery {
  id
  toAddress
  subject
  status
  attempts
  lastError
  createdAt
  sentAt
}
    `;
export const SheetVerdictFragmentDoc = gql`
    fragment SheetVerdict on SheetCheck {
  finding
  explanation
  path
}
    `;
export const UnclaimedNamesakeFragmentDoc = gql`
    fragment UnclaimedNamesake on ManagedUser {
  id
  user {
    id
    displayName
    email
  }
}
    `;
export const ManagedUserDocument = gql`
    query ManagedUser($id: ID!) {
  managedUser(id: $id) {
    ...UserProfile
  }
}
    ${UserProfileFragmentDoc}
${UserRowFragmentDoc}
${UserAvatarFragmentDoc}
${UserRegistrationFragmentDoc}`;

/**
 * __useManagedUserQuery__
 *
 * To run a query within a React component, call `useManagedUserQuery` and pass it any options that fit your needs.
 * When your component renders, `useManagedUserQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useManagedUserQuery({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useManagedUserQuery(baseOptions: ApolloReactHooks.QueryHookOptions<ManagedUserQuery, ManagedUserQueryVariables> & ({ variables: ManagedUserQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<ManagedUserQuery, ManagedUserQueryVariables>(ManagedUserDocument, options);
      }
export function useManagedUserLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<ManagedUserQuery, ManagedUserQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<ManagedUserQuery, ManagedUserQueryVariables>(ManagedUserDocument, options);
        }
// @ts-ignore
export function useManagedUserSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<ManagedUserQuery, ManagedUserQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ManagedUserQuery, ManagedUserQueryVariables>;
export function useManagedUserSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ManagedUserQuery, ManagedUserQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ManagedUserQuery | undefined, ManagedUserQueryVariables>;
export function useManagedUserSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ManagedUserQuery, ManagedUserQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<ManagedUserQuery, ManagedUserQueryVariables>(ManagedUserDocument, options);
        }
export type ManagedUserQueryHookResult = ReturnType<typeof useManagedUserQuery>;
export type ManagedUserLazyQueryHookResult = ReturnType<typeof useManagedUserLazyQuery>;
export type ManagedUserSuspenseQueryHookResult = ReturnType<typeof useManagedUserSuspenseQuery>;
export const UserMailsDocument = gql`
    query UserMails($userId: ID!, $page: Int!, $limit: Int!) {
  mailDeliveries(userId: $userId, page: $page, limit: $limit) {
    total
    items {
      ...UserMail
    }
  }
}
    ${UserMailFragmentDoc}`;

/**
 * __useUserMailsQuery__
 *
 * To run a query within a React component, call `useUserMailsQuery` and pass it any options that fit your needs.
 * When your component renders, `useUserMailsQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useUserMailsQuery({
 *   variables: {
 *      userId: // value for 'userId'
 *      page: // value for 'page'
 *      limit: // value for 'limit'
 *   },
 * });
 */
export function useUserMailsQuery(baseOptions: ApolloReactHooks.QueryHookOptions<UserMailsQuery, UserMailsQueryVariables> & ({ variables: UserMailsQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<UserMailsQuery, UserMailsQueryVariables>(UserMailsDocument, options);
      }
export function useUserMailsLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<UserMailsQuery, UserMailsQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<UserMailsQuery, UserMailsQueryVariables>(UserMailsDocument, options);
        }
// @ts-ignore
export function useUserMailsSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<UserMailsQuery, UserMailsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<UserMailsQuery, UserMailsQueryVariables>;
export function useUserMailsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<UserMailsQuery, UserMailsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<UserMailsQuery | undefined, UserMailsQueryVariables>;
export function useUserMailsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<UserMailsQuery, UserMailsQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<UserMailsQuery, UserMailsQueryVariables>(UserMailsDocument, options);
        }
export type UserMailsQueryHookResult = ReturnType<typeof useUserMailsQuery>;
export type UserMailsLazyQueryHookResult = ReturnType<typeof useUserMailsLazyQuery>;
export type UserMailsSuspenseQueryHookResult = ReturnType<typeof useUserMailsSuspenseQuery>;
export const EditUserDocument = gql`
    mutation EditUser($id: ID!, $input: EditUserInput!, $reason: String!) {
  editUser(id: $id, input: $input, reason: $reason) {
    ...UserProfile
  }
}
    ${UserProfileFragmentDoc}
${UserRowFragmentDoc}
${UserAvatarFragmentDoc}
${UserRegistrationFragmentDoc}`;

/**
 * __useEditUserMutation__
 *
 * To run a mutation, you first call `useEditUserMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useEditUserMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [editUserMutation, { data, loading, error }] = useEditUserMutation({
 *   variables: {
 *      id: // value for 'id'
 *      input: // value for 'input'
 *      reason: // value for 'reason'
 *   },
 * });
 */
export function useEditUserMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<EditUserMutation, EditUserMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<EditUserMutation, EditUserMutationVariables>(EditUserDocument, options);
      }
export type EditUserMutationHookResult = ReturnType<typeof useEditUserMutation>;
export const ResendUserVerificationDocument = gql`
    mutation ResendUserVerification($id: ID!) {
  resendUserVerification(id: $id) {
    id
  }
}
    `;

/**
 * __useResendUserVerificationMutation__
 *
 * To run a mutation, you first call `useResendUserVerificationMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useResendUserVerificationMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [resendUserVerificationMutation, { data, loading, error }] = useResendUserVerificationMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useResendUserVerificationMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<ResendUserVerificationMutation, ResendUserVerificationMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<ResendUserVerificationMutation, ResendUserVerificationMutationVariables>(ResendUserVerificationDocument, options);
      }
export type ResendUserVerificationMutationHookResult = ReturnType<typeof useResendUserVerificationMutation>;
export const EndUserSessionsDocument = gql`
    mutation EndUserSessions($id: ID!, $reason: String!) {
  endUserSessions(id: $id, reason: $reason) {
    id
  }
}
    `;

/**
 * __useEndUserSessionsMutation__
 *
 * To run a mutation, you first call `useEndUserSessionsMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useEndUserSessionsMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [endUserSessionsMutation, { data, loading, error }] = useEndUserSessionsMutation({
 *   variables: {
 *      id: // value for 'id'
 *      reason: // value for 'reason'
 *   },
 * });
 */
export function useEndUserSessionsMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<EndUserSessionsMutation, EndUserSessionsMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<EndUserSessionsMutation, EndUserSessionsMutationVariables>(EndUserSessionsDocument, options);
      }
export type EndUserSessionsMutationHookResult = ReturnType<typeof useEndUserSessionsMutation>;
export const MergeUnclaimedUserDocument = gql`
    mutation MergeUnclaimedUser($id: ID!, $intoId: ID!, $reason: String!) {
  mergeUnclaimedUser(id: $id, intoId: $intoId, reason: $reason) {
    ...UserProfile
  }
}
    ${UserProfileFragmentDoc}
${UserRowFragmentDoc}
${UserAvatarFragmentDoc}
${UserRegistrationFragmentDoc}`;

/**
 * __useMergeUnclaimedUserMutation__
 *
 * To run a mutation, you first call `useMergeUnclaimedUserMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useMergeUnclaimedUserMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [mergeUnclaimedUserMutation, { data, loading, error }] = useMergeUnclaimedUserMutation({
 *   variables: {
 *      id: // value for 'id'
 *      intoId: // value for 'intoId'
 *      reason: // value for 'reason'
 *   },
 * });
 */
export function useMergeUnclaimedUserMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<MergeUnclaimedUserMutation, MergeUnclaimedUserMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<MergeUnclaimedUserMutation, MergeUnclaimedUserMutationVariables>(MergeUnclaimedUserDocument, options);
      }
export type MergeUnclaimedUserMutationHookResult = ReturnType<typeof useMergeUnclaimedUserMutation>;
export const ResetUserSecondFactorDocument = gql`
    mutation ResetUserSecondFactor($id: ID!, $reason: String!, $password: String!) {
  resetUserSecondFactor(id: $id, reason: $reason, password: $password) {
    id
  }
}
    `;

/**
 * __useResetUserSecondFactorMutation__
 *
 * To run a mutation, you first call `useResetUserSecondFactorMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useResetUserSecondFactorMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [resetUserSecondFactorMutation, { data, loading, error }] = useResetUserSecondFactorMutation({
 *   variables: {
 *      id: // value for 'id'
 *      reason: // value for 'reason'
 *      password: // value for 'password'
 *   },
 * });
 */
export function useResetUserSecondFactorMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<ResetUserSecondFactorMutation, ResetUserSecondFactorMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<ResetUserSecondFactorMutation, ResetUserSecondFactorMutationVariables>(ResetUserSecondFactorDocument, options);
      }
export type ResetUserSecondFactorMutationHookResult = ReturnType<typeof useResetUserSecondFactorMutation>;
export const ExportUserDataDocument = gql`
    mutation ExportUserData($id: ID!, $reason: String!, $password: String!) {
  exportUserData(id: $id, reason: $reason, password: $password)
}
    `;

/**
 * __useExportUserDataMutation__
 *
 * To run a mutation, you first call `useExportUserDataMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useExportUserDataMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [exportUserDataMutation, { data, loading, error }] = useExportUserDataMutation({
 *   variables: {
 *      id: // value for 'id'
 *      reason: // value for 'reason'
 *      password: // value for 'password'
 *   },
 * });
 */
export function useExportUserDataMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<ExportUserDataMutation, ExportUserDataMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<ExportUserDataMutation, ExportUserDataMutationVariables>(ExportUserDataDocument, options);
      }
export type ExportUserDataMutationHookResult = ReturnType<typeof useExportUserDataMutation>;
export const EraseUserDocument = gql`
    mutation EraseUser($id: ID!, $reason: String!, $password: String!) {
  eraseUser(id: $id, reason: $reason, password: $password)
}
    `;

/**
 * __useEraseUserMutation__
 *
 * To run a mutation, you first call `useEraseUserMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useEraseUserMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [eraseUserMutation, { data, loading, error }] = useEraseUserMutation({
 *   variables: {
 *      id: // value for 'id'
 *      reason: // value for 'reason'
 *      password: // value for 'password'
 *   },
 * });
 */
export function useEraseUserMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<EraseUserMutation, EraseUserMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<EraseUserMutation, EraseUserMutationVariables>(EraseUserDocument, options);
      }
export type EraseUserMutationHookResult = ReturnType<typeof useEraseUserMutation>;
export const SheetCheckDocument = gql`
    query SheetCheck($registrationId: ID!) {
  sheetCheck(registrationId: $registrationId) {
    ...SheetVerdict
  }
}
    ${SheetVerdictFragmentDoc}`;

/**
 * __useSheetCheckQuery__
 *
 * To run a query within a React component, call `useSheetCheckQuery` and pass it any options that fit your needs.
 * When your component renders, `useSheetCheckQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useSheetCheckQuery({
 *   variables: {
 *      registrationId: // value for 'registrationId'
 *   },
 * });
 */
export function useSheetCheckQuery(baseOptions: ApolloReactHooks.QueryHookOptions<SheetCheckQuery, SheetCheckQueryVariables> & ({ variables: SheetCheckQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<SheetCheckQuery, SheetCheckQueryVariables>(SheetCheckDocument, options);
      }
export function useSheetCheckLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<SheetCheckQuery, SheetCheckQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<SheetCheckQuery, SheetCheckQueryVariables>(SheetCheckDocument, options);
        }
// @ts-ignore
export function useSheetCheckSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<SheetCheckQuery, SheetCheckQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<SheetCheckQuery, SheetCheckQueryVariables>;
export function useSheetCheckSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<SheetCheckQuery, SheetCheckQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<SheetCheckQuery | undefined, SheetCheckQueryVariables>;
export function useSheetCheckSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<SheetCheckQuery, SheetCheckQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<SheetCheckQuery, SheetCheckQueryVariables>(SheetCheckDocument, options);
        }
export type SheetCheckQueryHookResult = ReturnType<typeof useSheetCheckQuery>;
export type SheetCheckLazyQueryHookResult = ReturnType<typeof useSheetCheckLazyQuery>;
export type SheetCheckSuspenseQueryHookResult = ReturnType<typeof useSheetCheckSuspenseQuery>;
export const ResendSheetLinkDocument = gql`
    mutation ResendSheetLink($registrationId: ID!) {
  resendSheetLink(registrationId: $registrationId) {
    finding
  }
}
    `;

/**
 * __useResendSheetLinkMutation__
 *
 * To run a mutation, you first call `useResendSheetLinkMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useResendSheetLinkMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [resendSheetLinkMutation, { data, loading, error }] = useResendSheetLinkMutation({
 *   variables: {
 *      registrationId: // value for 'registrationId'
 *   },
 * });
 */
export function useResendSheetLinkMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<ResendSheetLinkMutation, ResendSheetLinkMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<ResendSheetLinkMutation, ResendSheetLinkMutationVariables>(ResendSheetLinkDocument, options);
      }
export type ResendSheetLinkMutationHookResult = ReturnType<typeof useResendSheetLinkMutation>;
export const ResendClaimDocument = gql`
    mutation ResendClaim($eventId: ID!, $registrationId: ID!) {
  inviteToClaim(eventId: $eventId, ids: [$registrationId])
}
    `;

/**
 * __useResendClaimMutation__
 *
 * To run a mutation, you first call `useResendClaimMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useResendClaimMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [resendClaimMutation, { data, loading, error }] = useResendClaimMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      registrationId: // value for 'registrationId'
 *   },
 * });
 */
export function useResendClaimMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<ResendClaimMutation, ResendClaimMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<ResendClaimMutation, ResendClaimMutationVariables>(ResendClaimDocument, options);
      }
export type ResendClaimMutationHookResult = ReturnType<typeof useResendClaimMutation>;
export const UnclaimedNamesakesDocument = gql`
    query UnclaimedNamesakes($name: String!, $email: String!) {
  byName: managedUsers(filter: {kind: UNCLAIMED, search: $name}) {
    items {
      ...UnclaimedNamesake
    }
  }
  byAddress: managedUsers(filter: {kind: UNCLAIMED, search: $email}) {
    items {
      ...UnclaimedNamesake
    }
  }
}
    ${UnclaimedNamesakeFragmentDoc}`;

/**
 * __useUnclaimedNamesakesQuery__
 *
 * To run a query within a React component, call `useUnclaimedNamesakesQuery` and pass it any options that fit your needs.
 * When your component renders, `useUnclaimedNamesakesQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useUnclaimedNamesakesQuery({
 *   variables: {
 *      name: // value for 'name'
 *      email: // value for 'email'
 *   },
 * });
 */
export function useUnclaimedNamesakesQuery(baseOptions: ApolloReactHooks.QueryHookOptions<UnclaimedNamesakesQuery, UnclaimedNamesakesQueryVariables> & ({ variables: UnclaimedNamesakesQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<UnclaimedNamesakesQuery, UnclaimedNamesakesQueryVariables>(UnclaimedNamesakesDocument, options);
      }
export function useUnclaimedNamesakesLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<UnclaimedNamesakesQuery, UnclaimedNamesakesQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<UnclaimedNamesakesQuery, UnclaimedNamesakesQueryVariables>(UnclaimedNamesakesDocument, options);
        }
// @ts-ignore
export function useUnclaimedNamesakesSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<UnclaimedNamesakesQuery, UnclaimedNamesakesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<UnclaimedNamesakesQuery, UnclaimedNamesakesQueryVariables>;
export function useUnclaimedNamesakesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<UnclaimedNamesakesQuery, UnclaimedNamesakesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<UnclaimedNamesakesQuery | undefined, UnclaimedNamesakesQueryVariables>;
export function useUnclaimedNamesakesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<UnclaimedNamesakesQuery, UnclaimedNamesakesQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<UnclaimedNamesakesQuery, UnclaimedNamesakesQueryVariables>(UnclaimedNamesakesDocument, options);
        }
export type UnclaimedNamesakesQueryHookResult = ReturnType<typeof useUnclaimedNamesakesQuery>;
export type UnclaimedNamesakesLazyQueryHookResult = ReturnType<typeof useUnclaimedNamesakesLazyQuery>;
export type UnclaimedNamesakesSuspenseQueryHookResult = ReturnType<typeof useUnclaimedNamesakesSuspenseQuery>;