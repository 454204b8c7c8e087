// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { RegistrationRulesFragmentDoc } from './rules/rules.generated';
import { EventLotteryFragmentDoc } from './lottery.generated';
import { ManagedTierFragmentDoc, EventTiersFragmentDoc } from './tiers/tiers.generated';
import { SafetyRulesFragmentDoc } from './safety/safety.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type TicketingQueryVariables = Exact<{
  eventId: string;
}>;


export type TicketingQuery = { event: { __typename: 'Event', id: string, candidateCount: number | null, version: number, timeZone: string, registrationOpensAt: string | null, registrationDeadline: string | null, registrationMode: Types.RegistrationMode, hasWaitingList: boolean, offersPaused: boolean, drawRefusal: string | null, priceCents: number, maxParticipants: number, minimumAge: number | null, contentWarnings: Array<string>, sensitiveRetentionDays: number, lottery: { __typename: 'Lottery', seed: string, drawnAt: string, candidateCount: number } | null, tiers: Array<{ __typename: 'Tier', id: string, version: number, name: string, description: string | null, priceCents: number, quota: number | null, heldSeats: number, opensAt: string | null, nextPriceCents: number | null, nextPriceAt: string | null, accessCode: string | null }>, viewerCan: { __typename: 'EventAbilities', readHealth: boolean } } | null };

export type TicketedEventFragment = { __typename: 'Event', id: string, candidateCount: number | null, version: number, timeZone: string, registrationOpensAt: string | null, registrationDeadline: string | null, registrationMode: Types.RegistrationMode, hasWaitingList: boolean, offersPaused: boolean, drawRefusal: string | null, priceCents: number, maxParticipants: number, minimumAge: number | null, contentWarnings: Array<string>, sensitiveRetentionDays: number, lottery: { __typename: 'Lottery', seed: string, drawnAt: string, candidateCount: number } | null, tiers: Array<{ __typename: 'Tier', id: string, version: number, name: string, description: string | null, priceCents: number, quota: number | null, heldSeats: number, opensAt: string | null, nextPriceCents: number | null, nextPriceAt: string | null, accessCode: string | null }>, viewerCan: { __typename: 'EventAbilities', readHealth: boolean } };

export const TicketedEventFragmentDoc = gql`
    fragment TicketedEvent on Event {
  id
  candidateCount
  ...RegistrationRules
  ...EventLottery
  ...EventTiers
  ...SafetyRules
}
    `;
export const TicketingDocument = gql`
    query Ticketing($eventId: ID!) {
  event(id: $eventId) {
    ...TicketedEvent
  }
}
    ${TicketedEventFragmentDoc}
${RegistrationRulesFragmentDoc}
${EventLotteryFragmentDoc}
${EventTiersFragmentDoc}
${ManagedTierFragmentDoc}
${SafetyRulesFragmentDoc}`;

/**
 * __useTicketingQuery__
 *
 * To run a query within a React component, call `useTicketingQuery` and pass it any options that fit your needs.
 * When your component renders, `useTicketingQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useTicketingQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useTicketingQuery(baseOptions: ApolloReactHooks.QueryHookOptions<TicketingQuery, TicketingQueryVariables> & ({ variables: TicketingQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<TicketingQuery, TicketingQueryVariables>(TicketingDocument, options);
      }
export function useTicketingLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<TicketingQuery, TicketingQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<TicketingQuery, TicketingQueryVariables>(TicketingDocument, options);
        }
// @ts-ignore
export function useTicketingSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<TicketingQuery, TicketingQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<TicketingQuery, TicketingQueryVariables>;
export function useTicketingSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<TicketingQuery, TicketingQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<TicketingQuery | undefined, TicketingQueryVariables>;
export function useTicketingSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<TicketingQuery, TicketingQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<TicketingQuery, TicketingQueryVariables>(TicketingDocument, options);
        }
export type TicketingQueryHookResult = ReturnType<typeof useTicketingQuery>;
export type TicketingLazyQueryHookResult = ReturnType<typeof useTicketingLazyQuery>;
export type TicketingSuspenseQueryHookResult = ReturnType<typeof useTicketingSuspenseQuery>;