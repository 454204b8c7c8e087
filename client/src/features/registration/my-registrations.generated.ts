// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { MyRegistrationFragmentDoc } from './register-panel.generated';
import { CancellationTermsFragmentDoc } from './cancel-my-registration.generated';
import { LotteryResultFragmentDoc } from './lottery-result.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type MyRegistrationsQueryVariables = Exact<{
  page: number;
  limit: number;
}>;


export type MyRegistrationsQuery = { myRegistrations: { __typename: 'RegistrationPage', total: number, items: Array<{ __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, holdUntil: string | null, waitingPosition: number | null, waitsTogether: boolean, awaitsAnswers: boolean, lotteryRank: number | null, priceCents: number | null, event: { __typename: 'Event', id: string, title: string, eventDate: string | null, timeZone: string, displayStatus: Types.EventDisplayStatus, freeCancellationUntil: string | null, cancellationPolicy: string | null, lottery: { __typename: 'Lottery', seed: string, drawnAt: string, candidateCount: number } | null } | null, user: { __typename: 'User', id: string, firstName: string }, waitingRelatives: Array<{ __typename: 'User', id: string, firstName: string }>, missing: Array<{ __typename: 'Missing', kind: Types.MissingKind, label: string }>, tier: { __typename: 'Tier', id: string, name: string } | null, sheets: Array<{ __typename: 'Sheet', id: string }> | null, viewerCan: { __typename: 'RegistrationAbilities', cancel: boolean, cancelFreely: boolean, acceptOffer: boolean, waitTogether: boolean, wish: boolean } }> } };

export type RegistrationCardFragment = { __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, holdUntil: string | null, waitingPosition: number | null, waitsTogether: boolean, awaitsAnswers: boolean, lotteryRank: number | null, priceCents: number | null, event: { __typename: 'Event', id: string, title: string, eventDate: string | null, timeZone: string, displayStatus: Types.EventDisplayStatus, freeCancellationUntil: string | null, cancellationPolicy: string | null, lottery: { __typename: 'Lottery', seed: string, drawnAt: string, candidateCount: number } | null } | null, user: { __typename: 'User', id: string, firstName: string }, waitingRelatives: Array<{ __typename: 'User', id: string, firstName: string }>, missing: Array<{ __typename: 'Missing', kind: Types.MissingKind, label: string }>, tier: { __typename: 'Tier', id: string, name: string } | null, sheets: Array<{ __typename: 'Sheet', id: string }> | null, viewerCan: { __typename: 'RegistrationAbilities', cancel: boolean, cancelFreely: boolean, acceptOffer: boolean, waitTogether: boolean, wish: boolean } };

export const RegistrationCardFragmentDoc = gql`
    fragment RegistrationCard on Registration {
  ...MyRegistration
  event {
    id
    title
    eventDate
    timeZone
    displayStatus
    ...CancellationTerms
    ...LotteryResult
  }
}
    `;
export const MyRegistrationsDocument = gql`
    query MyRegistrations($page: Int!, $limit: Int!) {
  myRegistrations(page: $page, limit: $limit) {
    total
    items {
      ...RegistrationCard
    }
  }
}
    ${RegistrationCardFragmentDoc}
${MyRegistrationFragmentDoc}
${CancellationTermsFragmentDoc}
${LotteryResultFragmentDoc}`;

/**
 * __useMyRegistrationsQuery__
 *
 * To run a query within a React component, call `useMyRegistrationsQuery` and pass it any options that fit your needs.
 * When your component renders, `useMyRegistrationsQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useMyRegistrationsQuery({
 *   variables: {
 *      page: // value for 'page'
 *      limit: // value for 'limit'
 *   },
 * });
 */
export function useMyRegistrationsQuery(baseOptions: ApolloReactHooks.QueryHookOptions<MyRegistrationsQuery, MyRegistrationsQueryVariables> & ({ variables: MyRegistrationsQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<MyRegistrationsQuery, MyRegistrationsQueryVariables>(MyRegistrationsDocument, options);
      }
export function useMyRegistrationsLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<MyRegistrationsQuery, MyRegistrationsQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<MyRegistrationsQuery, MyRegistrationsQueryVariables>(MyRegistrationsDocument, options);
        }
// @ts-ignore
export function useMyRegistrationsSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<MyRegistrationsQuery, MyRegistrationsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<MyRegistrationsQuery, MyRegistrationsQueryVariables>;
export function useMyRegistrationsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<MyRegistrationsQuery, MyRegistrationsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<MyRegistrationsQuery | undefined, MyRegistrationsQueryVariables>;
export function useMyRegistrationsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<MyRegistrationsQuery, MyRegistrationsQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<MyRegistrationsQuery, MyRegistrationsQueryVariables>(MyRegistrationsDocument, options);
        }
export type MyRegistrationsQueryHookResult = ReturnType<typeof useMyRegistrationsQuery>;
export type MyRegistrationsLazyQueryHookResult = ReturnType<typeof useMyRegistrationsLazyQuery>;
export type MyRegistrationsSuspenseQueryHookResult = ReturnType<typeof useMyRegistrationsSuspenseQuery>;