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
export type ReportFiguresFragment = { __typename: 'ReportFigures', from: string, to: string, signUps: number, eventsCreated: number, eventsHeld: number, eventsCancelled: number, seatsOffered: number, seatsTaken: number, fillRate: number | null, registrations: number, cancellations: number, messages: number, aiRequests: number, aiCredits: number, receivedCents: number, refundedCents: number };

export type PlatformReportQueryVariables = Exact<{
  from: string;
  to: string;
}>;


export type PlatformReportQuery = { report: { __typename: 'Report', step: Types.ReportStep, total: { __typename: 'ReportFigures', from: string, to: string, signUps: number, eventsCreated: number, eventsHeld: number, eventsCancelled: number, seatsOffered: number, seatsTaken: number, fillRate: number | null, registrations: number, cancellations: number, messages: number, aiRequests: number, aiCredits: number, receivedCents: number, refundedCents: number }, periods: Array<{ __typename: 'ReportFigures', from: string, to: string, signUps: number, eventsCreated: number, eventsHeld: number, eventsCancelled: number, seatsOffered: number, seatsTaken: number, fillRate: number | null, registrations: number, cancellations: number, messages: number, aiRequests: number, aiCredits: number, receivedCents: number, refundedCents: number }> } };

export type ReportFileQueryVariables = Exact<{
  from: string;
  to: string;
  format: Types.FileFormat;
}>;


export type ReportFileQuery = { reportFile: { __typename: 'ExportedFile', name: string, contentType: string, base64: string } };

export const ReportFiguresFragmentDoc = gql`
    fragment ReportFigures on ReportFigures {
  from
  to
  signUps
  eventsCreated
  eventsHeld
  eventsCancelled
  seatsOffered
  seatsTaken
  fillRate
  registrations
  cancellations
  messages
  aiRequests
  aiCredits
  receivedCents
  refundedCents
}
    `;
export const PlatformReportDocument = gql`
    query PlatformReport($from: LocalDate!, $to: LocalDate!) {
  report(from: $from, to: $to) {
    step
    total {
      ...ReportFigures
    }
    periods {
      ...ReportFigures
    }
  }
}
    ${ReportFiguresFragmentDoc}`;

/**
 * __usePlatformReportQuery__
 *
 * To run a query within a React component, call `usePlatformReportQuery` and pass it any options that fit your needs.
 * When your component renders, `usePlatformReportQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = usePlatformReportQuery({
 *   variables: {
 *      from: // value for 'from'
 *      to: // value for 'to'
 *   },
 * });
 */
export function usePlatformReportQuery(baseOptions: ApolloReactHooks.QueryHookOptions<PlatformReportQuery, PlatformReportQueryVariables> & ({ variables: PlatformReportQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<PlatformReportQuery, PlatformReportQueryVariables>(PlatformReportDocument, options);
      }
export function usePlatformReportLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<PlatformReportQuery, PlatformReportQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<PlatformReportQuery, PlatformReportQueryVariables>(PlatformReportDocument, options);
        }
// @ts-ignore
export function usePlatformReportSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<PlatformReportQuery, PlatformReportQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<PlatformReportQuery, PlatformReportQueryVariables>;
export function usePlatformReportSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<PlatformReportQuery, PlatformReportQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<PlatformReportQuery | undefined, PlatformReportQueryVariables>;
export function usePlatformReportSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<PlatformReportQuery, PlatformReportQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<PlatformReportQuery, PlatformReportQueryVariables>(PlatformReportDocument, options);
        }
export type PlatformReportQueryHookResult = ReturnType<typeof usePlatformReportQuery>;
export type PlatformReportLazyQueryHookResult = ReturnType<typeof usePlatformReportLazyQuery>;
export type PlatformReportSuspenseQueryHookResult = ReturnType<typeof usePlatformReportSuspenseQuery>;
export const ReportFileDocument = gql`
    query ReportFile($from: LocalDate!, $to: LocalDate!, $format: FileFormat!) {
  reportFile(from: $from, to: $to, format: $format) {
    name
    contentType
    base64
  }
}
    `;

/**
 * __useReportFileQuery__
 *
 * To run a query within a React component, call `useReportFileQuery` and pass it any options that fit your needs.
 * When your component renders, `useReportFileQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useReportFileQuery({
 *   variables: {
 *      from: // value for 'from'
 *      to: // value for 'to'
 *      format: // value for 'format'
 *   },
 * });
 */
export function useReportFileQuery(baseOptions: ApolloReactHooks.QueryHookOptions<ReportFileQuery, ReportFileQueryVariables> & ({ variables: ReportFileQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<ReportFileQuery, ReportFileQueryVariables>(ReportFileDocument, options);
      }
export function useReportFileLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<ReportFileQuery, ReportFileQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<ReportFileQuery, ReportFileQueryVariables>(ReportFileDocument, options);
        }
// @ts-ignore
export function useReportFileSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<ReportFileQuery, ReportFileQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ReportFileQuery, ReportFileQueryVariables>;
export function useReportFileSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ReportFileQuery, ReportFileQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<ReportFileQuery | undefined, ReportFileQueryVariables>;
export function useReportFileSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<ReportFileQuery, ReportFileQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<ReportFileQuery, ReportFileQueryVariables>(ReportFileDocument, options);
        }
export type ReportFileQueryHookResult = ReturnType<typeof useReportFileQuery>;
export type ReportFileLazyQueryHookResult = ReturnType<typeof useReportFileLazyQuery>;
export type ReportFileSuspenseQueryHookResult = ReturnType<typeof useReportFileSuspenseQuery>;