// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
import { PartyEventFragmentDoc, PartyPersonFragmentDoc, ConversationPartyFragmentDoc } from '../conversations/party.generated';
import { UserAvatarFragmentDoc } from '../../../shared/people/user-avatar.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type LatestConversationsFragment = { conversations: { __typename: 'ConversationPage', items: Array<{ __typename: 'Conversation', id: string, correspondent: { __typename: 'User', id: string, displayName: string, initials: string, avatarUrl: string | null } | null, event: { __typename: 'Event', id: string, title: string } | null }> } };

export type ContactToWriteToQueryVariables = Exact<{
  userId: string;
}>;


export type ContactToWriteToQuery = { contact: { __typename: 'User', id: string, displayName: string, initials: string, avatarUrl: string | null } | null, conversations: { __typename: 'ConversationPage', items: Array<{ __typename: 'Conversation', id: string, correspondent: { __typename: 'User', id: string, displayName: string, initials: string, avatarUrl: string | null } | null, event: { __typename: 'Event', id: string, title: string } | null }> } };

export type TeamToWriteToQueryVariables = Exact<{
  eventId: string;
}>;


export type TeamToWriteToQuery = { event: { __typename: 'Event', id: string, title: string } | null, conversations: { __typename: 'ConversationPage', items: Array<{ __typename: 'Conversation', id: string, correspondent: { __typename: 'User', id: string, displayName: string, initials: string, avatarUrl: string | null } | null, event: { __typename: 'Event', id: string, title: string } | null }> } };

export type WriteToContactMutationVariables = Exact<{
  userId: string;
  content: string;
}>;


export type WriteToContactMutation = { writeToContact: { __typename: 'Conversation', id: string } };

export type WriteToTeamMutationVariables = Exact<{
  eventId: string;
  content: string;
}>;


export type WriteToTeamMutation = { writeToTeam: { __typename: 'Conversation', id: string } };

export const LatestConversationsFragmentDoc = gql`
    fragment LatestConversations on Query {
  conversations(limit: 100) {
    items {
      ...ConversationParty
    }
  }
}
    `;
export const ContactToWriteToDocument = gql`
    query ContactToWriteTo($userId: ID!) {
  contact(userId: $userId) {
    ...PartyPerson
  }
  ...LatestConversations
}
    ${PartyPersonFragmentDoc}
${UserAvatarFragmentDoc}
${LatestConversationsFragmentDoc}
${ConversationPartyFragmentDoc}
${PartyEventFragmentDoc}`;

/**
 * __useContactToWriteToQuery__
 *
 * To run a query within a React component, call `useContactToWriteToQuery` and pass it any options that fit your needs.
 * When your component renders, `useContactToWriteToQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useContactToWriteToQuery({
 *   variables: {
 *      userId: // value for 'userId'
 *   },
 * });
 */
export function useContactToWriteToQuery(baseOptions: ApolloReactHooks.QueryHookOptions<ContactToWriteToQuery, ContactToWriteToQueryVariables> & ({ variables: ContactToWriteToQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<ContactToWriteToQuery, ContactToWriteToQueryVariables>(ContactToWriteToDocument, options);
      }
export function useContactToWriteToLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<ContactToWriteToQuery, ContactToWriteToQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<ContactToWriteToQuery, ContactToWriteToQueryVariables>(ContactToWriteToDocument, options);
        }
// @ts-ignore
export function useContactToWriteToSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<ContactToWriteToQuery, ContactToWriteToQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ContactToWriteToQuery, ContactToWriteToQueryVariables>;
export function useContactToWriteToSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ContactToWriteToQuery, ContactToWriteToQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ContactToWriteToQuery | undefined, ContactToWriteToQueryVariables>;
export function useContactToWriteToSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ContactToWriteToQuery, ContactToWriteToQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<ContactToWriteToQuery, ContactToWriteToQueryVariables>(ContactToWriteToDocument, options);
        }
export type ContactToWriteToQueryHookResult = ReturnType<typeof useContactToWriteToQuery>;
export type ContactToWriteToLazyQueryHookResult = ReturnType<typeof useContactToWriteToLazyQuery>;
export type ContactToWriteToSuspenseQueryHookResult = ReturnType<typeof useContactToWriteToSuspenseQuery>;
export const TeamToWriteToDocument = gql`
    query TeamToWriteTo($eventId: ID!) {
  event(id: $eventId) {
    ...PartyEvent
  }
  ...LatestConversations
}
    ${PartyEventFragmentDoc}
${LatestConversationsFragmentDoc}
${ConversationPartyFragmentDoc}
${PartyPersonFragmentDoc}
${UserAvatarFragmentDoc}`;

/**
 * __useTeamToWriteToQuery__
 *
 * To run a query within a React component, call `useTeamToWriteToQuery` and pass it any options that fit your needs.
 * When your component renders, `useTeamToWriteToQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useTeamToWriteToQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useTeamToWriteToQuery(baseOptions: ApolloReactHooks.QueryHookOptions<TeamToWriteToQuery, TeamToWriteToQueryVariables> & ({ variables: TeamToWriteToQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<TeamToWriteToQuery, TeamToWriteToQueryVariables>(TeamToWriteToDocument, options);
      }
export function useTeamToWriteToLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<TeamToWriteToQuery, TeamToWriteToQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<TeamToWriteToQuery, TeamToWriteToQueryVariables>(TeamToWriteToDocument, options);
        }
// @ts-ignore
export function useTeamToWriteToSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<TeamToWriteToQuery, TeamToWriteToQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<TeamToWriteToQuery, TeamToWriteToQueryVariables>;
export function useTeamToWriteToSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<TeamToWriteToQuery, TeamToWriteToQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<TeamToWriteToQuery | undefined, TeamToWriteToQueryVariables>;
export function useTeamToWriteToSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<TeamToWriteToQuery, TeamToWriteToQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<TeamToWriteToQuery, TeamToWriteToQueryVariables>(TeamToWriteToDocument, options);
        }
export type TeamToWriteToQueryHookResult = ReturnType<typeof useTeamToWriteToQuery>;
export type TeamToWriteToLazyQueryHookResult = ReturnType<typeof useTeamToWriteToLazyQuery>;
export type TeamToWriteToSuspenseQueryHookResult = ReturnType<typeof useTeamToWriteToSuspenseQuery>;
export const WriteToContactDocument = gql`
    mutation WriteToContact($userId: ID!, $content: String!) {
  writeToContact(userId: $userId, content: $content) {
    id
  }
}
    `;

/**
 * __useWriteToContactMutation__
 *
 * To run a mutation, you first call `useWriteToContactMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useWriteToContactMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [writeToContactMutation, { data, loading, error }] = useWriteToContactMutation({
 *   variables: {
 *      userId: // value for 'userId'
 *      content: // value for 'content'
 *   },
 * });
 */
export function useWriteToContactMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<WriteToContactMutation, WriteToContactMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<WriteToContactMutation, WriteToContactMutationVariables>(WriteToContactDocument, options);
      }
export type WriteToContactMutationHookResult = ReturnType<typeof useWriteToContactMutation>;
export const WriteToTeamDocument = gql`
    mutation WriteToTeam($eventId: ID!, $content: String!) {
  writeToTeam(eventId: $eventId, content: $content) {
    id
  }
}
    `;

/**
 * __useWriteToTeamMutation__
 *
 * To run a mutation, you first call `useWriteToTeamMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useWriteToTeamMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [writeToTeamMutation, { data, loading, error }] = useWriteToTeamMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      content: // value for 'content'
 *   },
 * });
 */
export function useWriteToTeamMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<WriteToTeamMutation, WriteToTeamMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<WriteToTeamMutation, WriteToTeamMutationVariables>(WriteToTeamDocument, options);
      }
export type WriteToTeamMutationHookResult = ReturnType<typeof useWriteToTeamMutation>;