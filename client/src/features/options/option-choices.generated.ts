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
export type OptionChoicesQueryVariables = Exact<{
  id: string;
  withPrices: boolean;
}>;


export type OptionChoicesQuery = { registration: { __typename: 'Registration', id: string, status: Types.RegistrationStatus, viewerCan: { __typename: 'RegistrationAbilities', chooseOptions: boolean }, options: Array<{ __typename: 'ChosenOption', optionId: string, quantity: number, priceCents?: number | null }> | null, event: { __typename: 'Event', id: string, timeZone: string, changesDeadline: string | null, options: Array<{ __typename: 'Option', id: string, name: string, description: string | null, priceCents: number, stock: number | null, sold: number, maxPerPerson: number }> } | null } | null };

export type OptionPriceRightQueryVariables = Exact<{
  id: string;
}>;


export type OptionPriceRightQuery = { registration: { __typename: 'Registration', id: string, event: { __typename: 'Event', id: string, viewerCan: { __typename: 'EventAbilities', manageMoney: boolean } } | null } | null };

export type OptionBuyerFragment = { __typename: 'Registration', id: string, status: Types.RegistrationStatus, viewerCan: { __typename: 'RegistrationAbilities', chooseOptions: boolean }, options: Array<{ __typename: 'ChosenOption', optionId: string, quantity: number, priceCents?: number | null }> | null, event: { __typename: 'Event', id: string, timeZone: string, changesDeadline: string | null, options: Array<{ __typename: 'Option', id: string, name: string, description: string | null, priceCents: number, stock: number | null, sold: number, maxPerPerson: number }> } | null };

export type SoldOptionFragment = { __typename: 'Option', id: string, name: string, description: string | null, priceCents: number, stock: number | null, sold: number, maxPerPerson: number };

export type ChooseOptionsMutationVariables = Exact<{
  id: string;
  choices: Array<Types.OptionChoiceInput> | Types.OptionChoiceInput;
  withPrices: boolean;
}>;


export type ChooseOptionsMutation = { chooseOptions: { __typename: 'Registration', id: string, status: Types.RegistrationStatus, viewerCan: { __typename: 'RegistrationAbilities', chooseOptions: boolean }, options: Array<{ __typename: 'ChosenOption', optionId: string, quantity: number, priceCents?: number | null }> | null, event: { __typename: 'Event', id: string, timeZone: string, changesDeadline: string | null, options: Array<{ __typename: 'Option', id: string, name: string, description: string | null, priceCents: number, stock: number | null, sold: number, maxPerPerson: number }> } | null } };

export const SoldOptionFragmentDoc = gql`
    fragment SoldOption on Option {
  id
  name
  description
  priceCents
  stock
  sold
  maxPerPerson
}
    `;
export const OptionBuyerFragmentDoc = gql`
    fragment OptionBuyer on Registration {
  id
  status
  viewerCan {
    chooseOptions
  }
  options {
    optionId
    quantity
    priceCents @include(if: $withPrices)
  }
  event {
    id
    timeZone
    changesDeadline
    options {
      ...SoldOption
    }
  }
}
    `;
export const OptionChoicesDocument = gql`
    query OptionChoices($id: ID!, $withPrices: Boolean!) {
  registration(id: $id) {
    ...OptionBuyer
  }
}
    ${OptionBuyerFragmentDoc}
${SoldOptionFragmentDoc}`;

/**
 * __useOptionChoicesQuery__
 *
 * To run a query within a React component, call `useOptionChoicesQuery` and pass it any options that fit your needs.
 * When your component renders, `useOptionChoicesQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useOptionChoicesQuery({
 *   variables: {
 *      id: // value for 'id'
 *      withPrices: // value for 'withPrices'
 *   },
 * });
 */
export function useOptionChoicesQuery(baseOptions: ApolloReactHooks.QueryHookOptions<OptionChoicesQuery, OptionChoicesQueryVariables> & ({ variables: OptionChoicesQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<OptionChoicesQuery, OptionChoicesQueryVariables>(OptionChoicesDocument, options);
      }
export function useOptionChoicesLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<OptionChoicesQuery, OptionChoicesQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<OptionChoicesQuery, OptionChoicesQueryVariables>(OptionChoicesDocument, options);
        }
// @ts-ignore
export function useOptionChoicesSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<OptionChoicesQuery, OptionChoicesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<OptionChoicesQuery, OptionChoicesQueryVariables>;
export function useOptionChoicesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<OptionChoicesQuery, OptionChoicesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<OptionChoicesQuery | undefined, OptionChoicesQueryVariables>;
export function useOptionChoicesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<OptionChoicesQuery, OptionChoicesQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<OptionChoicesQuery, OptionChoicesQueryVariables>(OptionChoicesDocument, options);
        }
export type OptionChoicesQueryHookResult = ReturnType<typeof useOptionChoicesQuery>;
export type OptionChoicesLazyQueryHookResult = ReturnType<typeof useOptionChoicesLazyQuery>;
export type OptionChoicesSuspenseQueryHookResult = ReturnType<typeof useOptionChoicesSuspenseQuery>;
export const OptionPriceRightDocument = gql`
    query OptionPriceRight($id: ID!) {
  registration(id: $id) {
    id
    event {
      id
      viewerCan {
        manageMoney
      }
    }
  }
}
    `;

/**
 * __useOptionPriceRightQuery__
 *
 * To run a query within a React component, call `useOptionPriceRightQuery` and pass it any options that fit your needs.
 * When your component renders, `useOptionPriceRightQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useOptionPriceRightQuery({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useOptionPriceRightQuery(baseOptions: ApolloReactHooks.QueryHookOptions<OptionPriceRightQuery, OptionPriceRightQueryVariables> & ({ variables: OptionPriceRightQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<OptionPriceRightQuery, OptionPriceRightQueryVariables>(OptionPriceRightDocument, options);
      }
export function useOptionPriceRightLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<OptionPriceRightQuery, OptionPriceRightQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<OptionPriceRightQuery, OptionPriceRightQueryVariables>(OptionPriceRightDocument, options);
        }
// @ts-ignore
export function useOptionPriceRightSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<OptionPriceRightQuery, OptionPriceRightQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<OptionPriceRightQuery, OptionPriceRightQueryVariables>;
export function useOptionPriceRightSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<OptionPriceRightQuery, OptionPriceRightQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<OptionPriceRightQuery | undefined, OptionPriceRightQueryVariables>;
export function useOptionPriceRightSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<OptionPriceRightQuery, OptionPriceRightQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<OptionPriceRightQuery, OptionPriceRightQueryVariables>(OptionPriceRightDocument, options);
        }
export type OptionPriceRightQueryHookResult = ReturnType<typeof useOptionPriceRightQuery>;
export type OptionPriceRightLazyQueryHookResult = ReturnType<typeof useOptionPriceRightLazyQuery>;
export type OptionPriceRightSuspenseQueryHookResult = ReturnType<typeof useOptionPriceRightSuspenseQuery>;
export const ChooseOptionsDocument = gql`
    mutation ChooseOptions($id: ID!, $choices: [OptionChoiceInput!]!, $withPrices: Boolean!) {
  chooseOptions(registrationId: $id, choices: $choices) {
    ...OptionBuyer
  }
}
    ${OptionBuyerFragmentDoc}
${SoldOptionFragmentDoc}`;

/**
 * __useChooseOptionsMutation__
 *
 * To run a mutation, you first call `useChooseOptionsMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useChooseOptionsMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [chooseOptionsMutation, { data, loading, error }] = useChooseOptionsMutation({
 *   variables: {
 *      id: // value for 'id'
 *      choices: // value for 'choices'
 *      withPrices: // value for 'withPrices'
 *   },
 * });
 */
export function useChooseOptionsMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<ChooseOptionsMutation, ChooseOptionsMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<ChooseOptionsMutation, ChooseOptionsMutationVariables>(ChooseOptionsDocument, options);
      }
export type ChooseOptionsMutationHookResult = ReturnType<typeof useChooseOptionsMutation>;