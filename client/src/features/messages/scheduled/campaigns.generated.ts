// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { MessageTimingFragmentDoc, MessageAudienceFragmentDoc, MessageHeadingFragmentDoc } from '../summary/summary.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type CampaignCardFragment = { __typename: 'Campaign', id: string, name: string, description: string | null, isPaused: boolean, messages: Array<{ __typename: 'Communication', id: string, status: Types.CommunicationStatus, subject: string, isUrgent: boolean, dueAt: string | null, sentAt: string | null, skipReason: string | null, kind: Types.CommunicationKind, recipientType: Types.RecipientType, includesTeam: boolean, schedule: { __typename: 'Schedule', at: string | null, daysBefore: number | null, time: string | null } | null, segment: { __typename: 'Segment', statuses: Array<Types.RegistrationStatus>, tierIds: Array<string>, factionIds: Array<string>, requirementIds: Array<string>, flags: Array<Types.SegmentFlag> } | null }> };

export type CampaignListQueryVariables = Exact<{
  eventId?: string | null | undefined;
}>;


export type CampaignListQuery = { campaigns: Array<{ __typename: 'Campaign', id: string, name: string, description: string | null, isPaused: boolean, messages: Array<{ __typename: 'Communication', id: string, status: Types.CommunicationStatus, subject: string, isUrgent: boolean, dueAt: string | null, sentAt: string | null, skipReason: string | null, kind: Types.CommunicationKind, recipientType: Types.RecipientType, includesTeam: boolean, schedule: { __typename: 'Schedule', at: string | null, daysBefore: number | null, time: string | null } | null, segment: { __typename: 'Segment', statuses: Array<Types.RegistrationStatus>, tierIds: Array<string>, factionIds: Array<string>, requirementIds: Array<string>, flags: Array<Types.SegmentFlag> } | null }> }> };

export type CreateCampaignMutationVariables = Exact<{
  eventId?: string | null | undefined;
  name: string;
  description?: string | null | undefined;
}>;


export type CreateCampaignMutation = { createCampaign: { __typename: 'Campaign', id: string } };

export type UpdateCampaignMutationVariables = Exact<{
  id: string;
  name?: string | null | undefined;
  description?: string | null | undefined;
  isPaused?: boolean | null | undefined;
}>;


export type UpdateCampaignMutation = { updateCampaign: { __typename: 'Campaign', id: string, name: string, description: string | null, isPaused: boolean, messages: Array<{ __typename: 'Communication', id: string, status: Types.CommunicationStatus, subject: string, isUrgent: boolean, dueAt: string | null, sentAt: string | null, skipReason: string | null, kind: Types.CommunicationKind, recipientType: Types.RecipientType, includesTeam: boolean, schedule: { __typename: 'Schedule', at: string | null, daysBefore: number | null, time: string | null } | null, segment: { __typename: 'Segment', statuses: Array<Types.RegistrationStatus>, tierIds: Array<string>, factionIds: Array<string>, requirementIds: Array<string>, flags: Array<Types.SegmentFlag> } | null }> } };

export type DeleteCampaignMutationVariables = Exact<{
  id: string;
}>;


export type DeleteCampaignMutation = { deleteCampaign: string };

export const CampaignCardFragmentDoc = gql`
    fragment CampaignCard on Campaign {
  id
  name
  description
  isPaused
  messages {
    ...MessageHeading
    ...MessageTiming
  }
}
    `;
export const CampaignListDocument = gql`
    query CampaignList($eventId: ID) {
  campaigns(eventId: $eventId) {
    ...CampaignCard
  }
}
    ${CampaignCardFragmentDoc}
${MessageHeadingFragmentDoc}
${MessageAudienceFragmentDoc}
${MessageTimingFragmentDoc}`;

/**
 * __useCampaignListQuery__
 *
 * To run a query within a React component, call `useCampaignListQuery` and pass it any options that fit your needs.
 * When your component renders, `useCampaignListQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useCampaignListQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useCampaignListQuery(baseOptions?: ApolloReactHooks.QueryHookOptions<CampaignListQuery, CampaignListQueryVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<CampaignListQuery, CampaignListQueryVariables>(CampaignListDocument, options);
      }
export function useCampaignListLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<CampaignListQuery, CampaignListQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<CampaignListQuery, CampaignListQueryVariables>(CampaignListDocument, options);
        }
// @ts-ignore
export function useCampaignListSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<CampaignListQuery, CampaignListQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<CampaignListQuery, CampaignListQueryVariables>;
export function useCampaignListSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<CampaignListQuery, CampaignListQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<CampaignListQuery | undefined, CampaignListQueryVariables>;
export function useCampaignListSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<CampaignListQuery, CampaignListQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<CampaignListQuery, CampaignListQueryVariables>(CampaignListDocument, options);
        }
export type CampaignListQueryHookResult = ReturnType<typeof useCampaignListQuery>;
export type CampaignListLazyQueryHookResult = ReturnType<typeof useCampaignListLazyQuery>;
export type CampaignListSuspenseQueryHookResult = ReturnType<typeof useCampaignListSuspenseQuery>;
export const CreateCampaignDocument = gql`
    mutation CreateCampaign($eventId: ID, $name: String!, $description: String) {
  createCampaign(eventId: $eventId, name: $name, description: $description) {
    id
  }
}
    `;

/**
 * __useCreateCampaignMutation__
 *
 * To run a mutation, you first call `useCreateCampaignMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useCreateCampaignMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [createCampaignMutation, { data, loading, error }] = useCreateCampaignMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      name: // value for 'name'
 *      description: // value for 'description'
 *   },
 * });
 */
export function useCreateCampaignMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<CreateCampaignMutation, CreateCampaignMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<CreateCampaignMutation, CreateCampaignMutationVariables>(CreateCampaignDocument, options);
      }
export type CreateCampaignMutationHookResult = ReturnType<typeof useCreateCampaignMutation>;
export const UpdateCampaignDocument = gql`
    mutation UpdateCampaign($id: ID!, $name: String, $description: String, $isPaused: Boolean) {
  updateCampaign(
    id: $id
    name: $name
    description: $description
    isPaused: $isPaused
  ) {
    ...CampaignCard
  }
}
    ${CampaignCardFragmentDoc}
${MessageHeadingFragmentDoc}
${MessageAudienceFragmentDoc}
${MessageTimingFragmentDoc}`;

/**
 * __useUpdateCampaignMutation__
 *
 * To run a mutation, you first call `useUpdateCampaignMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useUpdateCampaignMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [updateCampaignMutation, { data, loading, error }] = useUpdateCampaignMutation({
 *   variables: {
 *      id: // value for 'id'
 *      name: // value for 'name'
 *      description: // value for 'description'
 *      isPaused: // value for 'isPaused'
 *   },
 * });
 */
export function useUpdateCampaignMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<UpdateCampaignMutation, UpdateCampaignMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<UpdateCampaignMutation, UpdateCampaignMutationVariables>(UpdateCampaignDocument, options);
      }
export type UpdateCampaignMutationHookResult = ReturnType<typeof useUpdateCampaignMutation>;
export const DeleteCampaignDocument = gql`
    mutation DeleteCampaign($id: ID!) {
  deleteCampaign(id: $id)
}
    `;

/**
 * __useDeleteCampaignMutation__
 *
 * To run a mutation, you first call `useDeleteCampaignMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useDeleteCampaignMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [deleteCampaignMutation, { data, loading, error }] = useDeleteCampaignMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useDeleteCampaignMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<DeleteCampaignMutation, DeleteCampaignMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<DeleteCampaignMutation, DeleteCampaignMutationVariables>(DeleteCampaignDocument, options);
      }
export type DeleteCampaignMutationHookResult = ReturnType<typeof useDeleteCampaignMutation>;