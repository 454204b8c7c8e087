// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type MyChildrenQueryVariables = Exact<{ [key: string]: never; }>;


export type MyChildrenQuery = { myChildren: Array<{ __typename: 'User', id: string, displayName: string, firstName: string, lastName: string | null, birthDate: string | null, photoConsentAt: string | null }> };

export type ChildFragment = { __typename: 'User', id: string, displayName: string, firstName: string, lastName: string | null, birthDate: string | null, photoConsentAt: string | null };

export type AddChildMutationVariables = Exact<{
  input: Types.ChildInput;
}>;


export type AddChildMutation = { addChild: { __typename: 'User', id: string, displayName: string, firstName: string, lastName: string | null, birthDate: string | null, photoConsentAt: string | null } };

export type UpdateChildMutationVariables = Exact<{
  id: string;
  input: Types.ChildInput;
}>;


export type UpdateChildMutation = { updateChild: { __typename: 'User', id: string, displayName: string, firstName: string, lastName: string | null, birthDate: string | null, photoConsentAt: string | null } };

export type RemoveChildMutationVariables = Exact<{
  id: string;
}>;


export type RemoveChildMutation = { removeChild: boolean };

export const ChildFragmentDoc = gql`
    fragment Child on User {
  id
  displayName
  firstName
  lastName
  birthDate
  photoConsentAt
}
    `;
export const MyChildrenDocument = gql`
    query MyChildren {
  myChildren {
    ...Child
  }
}
    ${ChildFragmentDoc}`;

/**
 * __useMyChildrenQuery__
 *
 * To run a query within a React component, call `useMyChildrenQuery` and pass it any options that fit your needs.
 * When your component renders, `useMyChildrenQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useMyChildrenQuery({
 *   variables: {
 *   },
 * });
 */
export function useMyChildrenQuery(baseOptions?: ApolloReactHooks.QueryHookOptions<MyChildrenQuery, MyChildrenQueryVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<MyChildrenQuery, MyChildrenQueryVariables>(MyChildrenDocument, options);
      }
export function useMyChildrenLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<MyChildrenQuery, MyChildrenQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<MyChildrenQuery, MyChildrenQueryVariables>(MyChildrenDocument, options);
        }
// @ts-ignore
export function useMyChildrenSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<MyChildrenQuery, MyChildrenQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<MyChildrenQuery, MyChildrenQueryVariables>;
export function useMyChildrenSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<MyChildrenQuery, MyChildrenQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<MyChildrenQuery | undefined, MyChildrenQueryVariables>;
export function useMyChildrenSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<MyChildrenQuery, MyChildrenQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<MyChildrenQuery, MyChildrenQueryVariables>(MyChildrenDocument, options);
        }
export type MyChildrenQueryHookResult = ReturnType<typeof useMyChildrenQuery>;
export type MyChildrenLazyQueryHookResult = ReturnType<typeof useMyChildrenLazyQuery>;
export type MyChildrenSuspenseQueryHookResult = ReturnType<typeof useMyChildrenSuspenseQuery>;
export const AddChildDocument = gql`
    mutation AddChild($input: ChildInput!) {
  addChild(input: $input) {
    ...Child
  }
}
    ${ChildFragmentDoc}`;

/**
 * __useAddChildMutation__
 *
 * To run a mutation, you first call `useAddChildMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useAddChildMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [addChildMutation, { data, loading, error }] = useAddChildMutation({
 *   variables: {
 *      input: // value for 'input'
 *   },
 * });
 */
export function useAddChildMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<AddChildMutation, AddChildMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<AddChildMutation, AddChildMutationVariables>(AddChildDocument, options);
      }
export type AddChildMutationHookResult = ReturnType<typeof useAddChildMutation>;
export const UpdateChildDocument = gql`
    mutation UpdateChild($id: ID!, $input: ChildInput!) {
  updateChild(id: $id, input: $input) {
    ...Child
  }
}
    ${ChildFragmentDoc}`;

/**
 * __useUpdateChildMutation__
 *
 * To run a mutation, you first call `useUpdateChildMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useUpdateChildMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [updateChildMutation, { data, loading, error }] = useUpdateChildMutation({
 *   variables: {
 *      id: // value for 'id'
 *      input: // value for 'input'
 *   },
 * });
 */
export function useUpdateChildMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<UpdateChildMutation, UpdateChildMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<UpdateChildMutation, UpdateChildMutationVariables>(UpdateChildDocument, options);
      }
export type UpdateChildMutationHookResult = ReturnType<typeof useUpdateChildMutation>;
export const RemoveChildDocument = gql`
    mutation RemoveChild($id: ID!) {
  removeChild(id: $id)
}
    `;

/**
 * __useRemoveChildMutation__
 *
 * To run a mutation, you first call `useRemoveChildMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useRemoveChildMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [removeChildMutation, { data, loading, error }] = useRemoveChildMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useRemoveChildMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<RemoveChildMutation, RemoveChildMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<RemoveChildMutation, RemoveChildMutationVariables>(RemoveChildDocument, options);
      }
export type RemoveChildMutationHookResult = ReturnType<typeof useRemoveChildMutation>;