// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { RegistrationCardFragmentDoc } from '../../features/registration/my-registrations.generated';
import { MyRegistrationFragmentDoc } from '../../features/registration/register-panel.generated';
import { CancellationTermsFragmentDoc } from '../../features/registration/cancel-my-registration.generated';
import { LotteryResultFragmentDoc } from '../../features/registration/lottery-result.generated';
import { TicketFragmentDoc } from '../../features/registration/ticket.generated';
import { ProgrammeEntryFragmentDoc, ProgrammeFragmentDoc } from '../../features/sheets/programme/programme.generated';
import { HandoutFragmentDoc, EventHandoutsFragmentDoc } from '../../features/sheets/handouts/handouts.generated';
import { AttachmentRowFragmentDoc } from '../../shared/attachments/attachment-row.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type RegistrationHolderQueryVariables = Exact<{
  id: string;
}>;


export type RegistrationHolderQuery = { myChildren: Array<{ __typename: 'User', id: string }>, registration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string }, event: { __typename: 'Event', id: string } | null } | null };

export type RegistrationScreenQueryVariables = Exact<{
  id: string;
}>;


export type RegistrationScreenQuery = { registration: { __typename: 'Registration', id: string, ticketUrl: string | null, checkedInAt: string | null, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, holdUntil: string | null, waitingPosition: number | null, waitsTogether: boolean, awaitsAnswers: boolean, lotteryRank: number | null, priceCents: number | null, payment: { __typename: 'PaymentStanding', overdueCents: number } | null, event: { __typename: 'Event', id: string, revision: number, title: string, eventDate: string | null, timeZone: string, displayStatus: Types.EventDisplayStatus, freeCancellationUntil: string | null, cancellationPolicy: string | null, handouts: Array<{ __typename: 'Handout', documentId: string, kind: Types.DocumentKind, title: string, text: string | null, isCommon: boolean, revealedAt: string | null, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }> }>, lottery: { __typename: 'Lottery', seed: string, drawnAt: string, candidateCount: number } | null } | null, user: { __typename: 'User', id: string, displayName: string, firstName: string }, programme: Array<{ __typename: 'ProgrammeEntry', title: string, day: number, startTime: string, durationMinutes: number, startsAt: string | null, endsAt: string | null, placeName: string | null, roleNames: Array<string>, brief: string | null, isClashing: boolean }> | null, waitingRelatives: Array<{ __typename: 'User', id: string, firstName: string }>, missing: Array<{ __typename: 'Missing', kind: Types.MissingKind, label: string }>, tier: { __typename: 'Tier', id: string, name: string } | null, sheets: Array<{ __typename: 'Sheet', id: string }> | null, viewerCan: { __typename: 'RegistrationAbilities', cancel: boolean, cancelFreely: boolean, acceptOffer: boolean, waitTogether: boolean, wish: boolean } } | null };


export const RegistrationHolderDocument = gql`
    query RegistrationHolder($id: ID!) {
  myChildren {
    id
  }
  registration(id: $id) {
    id
    user {
      id
    }
    event {
      id
    }
  }
}
    `;

/**
 * __useRegistrationHolderQuery__
 *
 * To run a query within a React component, call `useRegistrationHolderQuery` and pass it any options that fit your needs.
 * When your component renders, `useRegistrationHolderQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useRegistrationHolderQuery({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useRegistrationHolderQuery(baseOptions: ApolloReactHooks.QueryHookOptions<RegistrationHolderQuery, RegistrationHolderQueryVariables> & ({ variables: RegistrationHolderQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<RegistrationHolderQuery, RegistrationHolderQueryVariables>(RegistrationHolderDocument, options);
      }
export function useRegistrationHolderLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<RegistrationHolderQuery, RegistrationHolderQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<RegistrationHolderQuery, RegistrationHolderQueryVariables>(RegistrationHolderDocument, options);
        }
// @ts-ignore
export function useRegistrationHolderSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<RegistrationHolderQuery, RegistrationHolderQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<RegistrationHolderQuery, RegistrationHolderQueryVariables>;
export function useRegistrationHolderSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<RegistrationHolderQuery, RegistrationHolderQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<RegistrationHolderQuery | undefined, RegistrationHolderQueryVariables>;
export function useRegistrationHolderSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<RegistrationHolderQuery, RegistrationHolderQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<RegistrationHolderQuery, RegistrationHolderQueryVariables>(RegistrationHolderDocument, options);
        }
export type RegistrationHolderQueryHookResult = ReturnType<typeof useRegistrationHolderQuery>;
export type RegistrationHolderLazyQueryHookResult = ReturnType<typeof useRegistrationHolderLazyQuery>;
export type RegistrationHolderSuspenseQueryHookResult = ReturnType<typeof useRegistrationHolderSuspenseQuery>;
export const RegistrationScreenDocument = gql`
    query RegistrationScreen($id: ID!) {
  registration(id: $id) {
    ...RegistrationCard
    ...Ticket
    ...Programme
    payment {
      overdueCents
    }
    event {
      id
      revision
      ...EventHandouts
    }
  }
}
    ${RegistrationCardFragmentDoc}
${MyRegistrationFragmentDoc}
${CancellationTermsFragmentDoc}
${LotteryResultFragmentDoc}
${TicketFragmentDoc}
${ProgrammeFragmentDoc}
${ProgrammeEntryFragmentDoc}
${EventHandoutsFragmentDoc}
${HandoutFragmentDoc}
${AttachmentRowFragmentDoc}`;

/**
 * __useRegistrationScreenQuery__
 *
 * To run a query within a React component, call `useRegistrationScreenQuery` and pass it any options that fit your needs.
 * When your component renders, `useRegistrationScreenQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useRegistrationScreenQuery({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useRegistrationScreenQuery(baseOptions: ApolloReactHooks.QueryHookOptions<RegistrationScreenQuery, RegistrationScreenQueryVariables> & ({ variables: RegistrationScreenQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<RegistrationScreenQuery, RegistrationScreenQueryVariables>(RegistrationScreenDocument, options);
      }
export function useRegistrationScreenLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<RegistrationScreenQuery, RegistrationScreenQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<RegistrationScreenQuery, RegistrationScreenQueryVariables>(RegistrationScreenDocument, options);
        }
// @ts-ignore
export function useRegistrationScreenSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<RegistrationScreenQuery, RegistrationScreenQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<RegistrationScreenQuery, RegistrationScreenQueryVariables>;
export function useRegistrationScreenSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<RegistrationScreenQuery, RegistrationScreenQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<RegistrationScreenQuery | undefined, RegistrationScreenQueryVariables>;
export function useRegistrationScreenSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<RegistrationScreenQuery, RegistrationScreenQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<RegistrationScreenQuery, RegistrationScreenQueryVariables>(RegistrationScreenDocument, options);
        }
export type RegistrationScreenQueryHookResult = ReturnType<typeof useRegistrationScreenQuery>;
export type RegistrationScreenLazyQueryHookResult = ReturnType<typeof useRegistrationScreenLazyQuery>;
export type RegistrationScreenSuspenseQueryHookResult = ReturnType<typeof useRegistrationScreenSuspenseQuery>;