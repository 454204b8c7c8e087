// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { SoldOptionFragmentDoc } from '../option-choices.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type OptionCatalogueQueryVariables = Exact<{
  eventId: string;
}>;


export type OptionCatalogueQuery = { event: { __typename: 'Event', timeZone: string, changesDeadline: string | null, id: string, options: Array<{ __typename: 'Option', version: number, id: string, name: string, description: string | null, priceCents: number, stock: number | null, sold: number, maxPerPerson: number }> } | null };

export type EventOptionsFragment = { __typename: 'Event', id: string, options: Array<{ __typename: 'Option', version: number, id: string, name: string, description: string | null, priceCents: number, stock: number | null, sold: number, maxPerPerson: number }> };

export type ManagedOptionFragment = { __typename: 'Option', version: number, id: string, name: string, description: string | null, priceCents: number, stock: number | null, sold: number, maxPerPerson: number };

export type CreateOptionMutationVariables = Exact<{
  eventId: string;
  input: Types.OptionInput;
}>;


export type CreateOptionMutation = { createOption: { __typename: 'Event', id: string, options: Array<{ __typename: 'Option', version: number, id: string, name: string, description: string | null, priceCents: number, stock: number | null, sold: number, maxPerPerson: number }> } };

export type UpdateOptionMutationVariables = Exact<{
  id: string;
  version?: number | null | undefined;
  input: Types.OptionInput;
}>;


export type UpdateOptionMutation = { updateOption: { __typename: 'Event', id: string, options: Array<{ __typename: 'Option', version: number, id: string, name: string, description: string | null, priceCents: number, stock: number | null, sold: number, maxPerPerson: number }> } };

export type DeleteOptionMutationVariables = Exact<{
  id: string;
}>;


export type DeleteOptionMutation = { deleteOption: { __typename: 'Event', id: string, options: Array<{ __typename: 'Option', version: number, id: string, name: string, description: string | null, priceCents: number, stock: number | null, sold: number, maxPerPerson: number }> } };

export const ManagedOptionFragmentDoc = gql`
    fragment ManagedOption on Option {
  ...SoldOption
  version
}
    `;
export const EventOptionsFragmentDoc = gql`
    fragment EventOptions on Event {
  id
  options {
    ...ManagedOption
  }
}
    `;
export const OptionCatalogueDocument = gql`
    query OptionCatalogue($eventId: ID!) {
  event(id: $eventId) {
    ...EventOptions
    timeZone
    changesDeadline
  }
}
    ${EventOptionsFragmentDoc}
${ManagedOptionFragmentDoc}
${SoldOptionFragmentDoc}`;

/**
 * __useOptionCatalogueQuery__
 *
 * To run a query within a React component, call `useOptionCatalogueQuery` and pass it any options that fit your needs.
 * When your component renders, `useOptionCatalogueQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useOptionCatalogueQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useOptionCatalogueQuery(baseOptions: ApolloReactHooks.QueryHookOptions<OptionCatalogueQuery, OptionCatalogueQueryVariables> & ({ variables: OptionCatalogueQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<OptionCatalogueQuery, OptionCatalogueQueryVariables>(OptionCatalogueDocument, options);
      }
export function useOptionCatalogueLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<OptionCatalogueQuery, OptionCatalogueQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<OptionCatalogueQuery, OptionCatalogueQueryVariables>(OptionCatalogueDocument, options);
        }
// @ts-ignore
export function useOptionCatalogueSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<OptionCatalogueQuery, OptionCatalogueQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<OptionCatalogueQuery, OptionCatalogueQueryVariables>;
export function useOptionCatalogueSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<OptionCatalogueQuery, OptionCatalogueQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<OptionCatalogueQuery | undefined, OptionCatalogueQueryVariables>;
export function useOptionCatalogueSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<OptionCatalogueQuery, OptionCatalogueQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<OptionCatalogueQuery, OptionCatalogueQueryVariables>(OptionCatalogueDocument, options);
        }
export type OptionCatalogueQueryHookResult = ReturnType<typeof useOptionCatalogueQuery>;
export type OptionCatalogueLazyQueryHookResult = ReturnType<typeof useOptionCatalogueLazyQuery>;
export type OptionCatalogueSuspenseQueryHookResult = ReturnType<typeof useOptionCatalogueSuspenseQuery>;
export const CreateOptionDocument = gql`
    mutation CreateOption($eventId: ID!, $input: OptionInput!) {
  createOption(eventId: $eventId, input: $input) {
    ...EventOptions
  }
}
    ${EventOptionsFragmentDoc}
${ManagedOptionFragmentDoc}
${SoldOptionFragmentDoc}`;

/**
 * __useCreateOptionMutation__
 *
 * To run a mutation, you first call `useCreateOptionMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useCreateOptionMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [createOptionMutation, { data, loading, error }] = useCreateOptionMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      input: // value for 'input'
 *   },
 * });
 */
export function useCreateOptionMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<CreateOptionMutation, CreateOptionMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<CreateOptionMutation, CreateOptionMutationVariables>(CreateOptionDocument, options);
      }
export type CreateOptionMutationHookResult = ReturnType<typeof useCreateOptionMutation>;
export const UpdateOptionDocument = gql`
    mutation UpdateOption($id: ID!, $version: Int, $input: OptionInput!) {
  updateOption(id: $id, version: $version, input: $input) {
    ...EventOptions
  }
}
    ${EventOptionsFragmentDoc}
${ManagedOptionFragmentDoc}
${SoldOptionFragmentDoc}`;

/**
 * __useUpdateOptionMutation__
 *
 * To run a mutation, you first call `useUpdateOptionMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useUpdateOptionMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [updateOptionMutation, { data, loading, error }] = useUpdateOptionMutation({
 *   variables: {
 *      id: // value for 'id'
 *      version: // value for 'version'
 *      input: // value for 'input'
 *   },
 * });
 */
export function useUpdateOptionMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<UpdateOptionMutation, UpdateOptionMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<UpdateOptionMutation, UpdateOptionMutationVariables>(UpdateOptionDocument, options);
      }
export type UpdateOptionMutationHookResult = ReturnType<typeof useUpdateOptionMutation>;
export const DeleteOptionDocument = gql`
    mutation DeleteOption($id: ID!) {
  deleteOption(id: $id) {
    ...EventOptions
  }
}
    ${EventOptionsFragmentDoc}
${ManagedOptionFragmentDoc}
${SoldOptionFragmentDoc}`;

/**
 * __useDeleteOptionMutation__
 *
 * To run a mutation, you first call `useDeleteOptionMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useDeleteOptionMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [deleteOptionMutation, { data, loading, error }] = useDeleteOptionMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useDeleteOptionMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<DeleteOptionMutation, DeleteOptionMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<DeleteOptionMutation, DeleteOptionMutationVariables>(DeleteOptionDocument, options);
      }
export type DeleteOptionMutationHookResult = ReturnType<typeof useDeleteOptionMutation>;