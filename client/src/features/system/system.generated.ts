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
export type DatabaseStateQueryVariables = Exact<{ [key: string]: never; }>;


export type DatabaseStateQuery = { databaseState: { __typename: 'DatabaseState', isEmbedded: boolean, version: string, sizeBytes: number, migrations: Array<string>, largestTables: Array<{ __typename: 'TableSize', name: string, sizeBytes: number }> }, backupState: { __typename: 'BackupState', dueAt: string | null, isLate: boolean, keepDays: number, last: { __typename: 'SavedBackup', savedAt: string, host: string, path: string, sizeBytes: number } | null, failure: { __typename: 'BackupFailure', failedAt: string, reason: string } | null } };

export type BackupStateFragment = { __typename: 'BackupState', dueAt: string | null, isLate: boolean, keepDays: number, last: { __typename: 'SavedBackup', savedAt: string, host: string, path: string, sizeBytes: number } | null, failure: { __typename: 'BackupFailure', failedAt: string, reason: string } | null };

export type RequestBackupMutationVariables = Exact<{
  password: string;
}>;


export type RequestBackupMutation = { requestBackup: string };

export type MailStateFragment = { __typename: 'MailState', description: string, hasServer: boolean, queued: number, sent: number, failed: number, lastTest: { __typename: 'MailTest', toAddress: string, status: Types.MailStatus, lastError: string | null, createdAt: string } | null };

export type MonitoringQueryVariables = Exact<{ [key: string]: never; }>;


export type MonitoringQuery = { monitoring: { __typename: 'Monitoring', uptimeSeconds: number, measuredRequests: number, failedRequests: number, medianMs: number | null, p95Ms: number | null, databaseMs: number, queues: Array<{ __typename: 'QueueState', name: string, label: string, waiting: number, running: number, failed: number }>, mail: { __typename: 'MailState', description: string, hasServer: boolean, queued: number, sent: number, failed: number, lastTest: { __typename: 'MailTest', toAddress: string, status: Types.MailStatus, lastError: string | null, createdAt: string } | null } } };

export type FailedJobFragment = { __typename: 'FailedJob', id: string, label: string, error: string, attempts: number, createdAt: string, nextAttemptAt: string | null };

export type FailedJobsQueryVariables = Exact<{
  page: number;
  limit: number;
}>;


export type FailedJobsQuery = { failedJobs: { __typename: 'FailedJobPage', total: number, items: Array<{ __typename: 'FailedJob', id: string, label: string, error: string, attempts: number, createdAt: string, nextAttemptAt: string | null }> } };

export type RetryJobMutationVariables = Exact<{
  id: string;
}>;


export type RetryJobMutation = { retryJob: string };

export type DiscardJobMutationVariables = Exact<{
  id: string;
}>;


export type DiscardJobMutation = { discardJob: string };

export type SendTestMailMutationVariables = Exact<{ [key: string]: never; }>;


export type SendTestMailMutation = { sendTestMail: { __typename: 'MailState', queued: number } };

export const BackupStateFragmentDoc = gql`
    fragment BackupState on BackupState {
  dueAt
  isLate
  keepDays
  last {
    savedAt
    host
    path
    sizeBytes
  }
  failure {
    failedAt
    reason
  }
}
    `;
export const MailStateFragmentDoc = gql`
    fragment MailState on MailState {
  description
  hasServer
  queued
  sent
  failed
  lastTest {
    toAddress
    status
    lastError
    createdAt
  }
}
    `;
export const FailedJobFragmentDoc = gql`
    fragment FailedJob on FailedJob {
  id
  label
  error
  attempts
  createdAt
  nextAttemptAt
}
    `;
export const DatabaseStateDocument = gql`
    query DatabaseState {
  databaseState {
    isEmbedded
    version
    sizeBytes
    largestTables {
      name
      sizeBytes
    }
    migrations
  }
  backupState {
    ...BackupState
  }
}
    ${BackupStateFragmentDoc}`;

/**
 * __useDatabaseStateQuery__
 *
 * To run a query within a React component, call `useDatabaseStateQuery` and pass it any options that fit your needs.
 * When your component renders, `useDatabaseStateQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useDatabaseStateQuery({
 *   variables: {
 *   },
 * });
 */
export function useDatabaseStateQuery(baseOptions?: ApolloReactHooks.QueryHookOptions<DatabaseStateQuery, DatabaseStateQueryVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<DatabaseStateQuery, DatabaseStateQueryVariables>(DatabaseStateDocument, options);
      }
export function useDatabaseStateLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<DatabaseStateQuery, DatabaseStateQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<DatabaseStateQuery, DatabaseStateQueryVariables>(DatabaseStateDocument, options);
        }
// @ts-ignore
export function useDatabaseStateSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<DatabaseStateQuery, DatabaseStateQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<DatabaseStateQuery, DatabaseStateQueryVariables>;
export function useDatabaseStateSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<DatabaseStateQuery, DatabaseStateQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<DatabaseStateQuery | undefined, DatabaseStateQueryVariables>;
export function useDatabaseStateSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<DatabaseStateQuery, DatabaseStateQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<DatabaseStateQuery, DatabaseStateQueryVariables>(DatabaseStateDocument, options);
        }
export type DatabaseStateQueryHookResult = ReturnType<typeof useDatabaseStateQuery>;
export type DatabaseStateLazyQueryHookResult = ReturnType<typeof useDatabaseStateLazyQuery>;
export type DatabaseStateSuspenseQueryHookResult = ReturnType<typeof useDatabaseStateSuspenseQuery>;
export const RequestBackupDocument = gql`
    mutation RequestBackup($password: String!) {
  requestBackup(password: $password)
}
    `;

/**
 * __useRequestBackupMutation__
 *
 * To run a mutation, you first call `useRequestBackupMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useRequestBackupMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [requestBackupMutation, { data, loading, error }] = useRequestBackupMutation({
 *   variables: {
 *      password: // value for 'password'
 *   },
 * });
 */
export function useRequestBackupMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<RequestBackupMutation, RequestBackupMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<RequestBackupMutation, RequestBackupMutationVariables>(RequestBackupDocument, options);
      }
export type RequestBackupMutationHookResult = ReturnType<typeof useRequestBackupMutation>;
export const MonitoringDocument = gql`
    query Monitoring {
  monitoring {
    uptimeSeconds
    measuredRequests
    failedRequests
    medianMs
    p95Ms
    databaseMs
    queues {
      name
      label
      waiting
      running
      failed
    }
    mail {
      ...MailState
    }
  }
}
    ${MailStateFragmentDoc}`;

/**
 * __useMonitoringQuery__
 *
 * To run a query within a React component, call `useMonitoringQuery` and pass it any options that fit your needs.
 * When your component renders, `useMonitoringQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useMonitoringQuery({
 *   variables: {
 *   },
 * });
 */
export function useMonitoringQuery(baseOptions?: ApolloReactHooks.QueryHookOptions<MonitoringQuery, MonitoringQueryVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<MonitoringQuery, MonitoringQueryVariables>(MonitoringDocument, options);
      }
export function useMonitoringLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<MonitoringQuery, MonitoringQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<MonitoringQuery, MonitoringQueryVariables>(MonitoringDocument, options);
        }
// @ts-ignore
export function useMonitoringSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<MonitoringQuery, MonitoringQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<MonitoringQuery, MonitoringQueryVariables>;
export function useMonitoringSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<MonitoringQuery, MonitoringQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<MonitoringQuery | undefined, MonitoringQueryVariables>;
export function useMonitoringSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<MonitoringQuery, MonitoringQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<MonitoringQuery, MonitoringQueryVariables>(MonitoringDocument, options);
        }
export type MonitoringQueryHookResult = ReturnType<typeof useMonitoringQuery>;
export type MonitoringLazyQueryHookResult = ReturnType<typeof useMonitoringLazyQuery>;
export type MonitoringSuspenseQueryHookResult = ReturnType<typeof useMonitoringSuspenseQuery>;
export const FailedJobsDocument = gql`
    query FailedJobs($page: Int!, $limit: Int!) {
  failedJobs(page: $page, limit: $limit) {
    total
    items {
      ...FailedJob
    }
  }
}
    ${FailedJobFragmentDoc}`;

/**
 * __useFailedJobsQuery__
 *
 * To run a query within a React component, call `useFailedJobsQuery` and pass it any options that fit your needs.
 * When your component renders, `useFailedJobsQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useFailedJobsQuery({
 *   variables: {
 *      page: // value for 'page'
 *      limit: // value for 'limit'
 *   },
 * });
 */
export function useFailedJobsQuery(baseOptions: ApolloReactHooks.QueryHookOptions<FailedJobsQuery, FailedJobsQueryVariables> & ({ variables: FailedJobsQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<FailedJobsQuery, FailedJobsQueryVariables>(FailedJobsDocument, options);
      }
export function useFailedJobsLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<FailedJobsQuery, FailedJobsQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<FailedJobsQuery, FailedJobsQueryVariables>(FailedJobsDocument, options);
        }
// @ts-ignore
export function useFailedJobsSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<FailedJobsQuery, FailedJobsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<FailedJobsQuery, FailedJobsQueryVariables>;
export function useFailedJobsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<FailedJobsQuery, FailedJobsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<FailedJobsQuery | undefined, FailedJobsQueryVariables>;
export function useFailedJobsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<FailedJobsQuery, FailedJobsQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<FailedJobsQuery, FailedJobsQueryVariables>(FailedJobsDocument, options);
        }
export type FailedJobsQueryHookResult = ReturnType<typeof useFailedJobsQuery>;
export type FailedJobsLazyQueryHookResult = ReturnType<typeof useFailedJobsLazyQuery>;
export type FailedJobsSuspenseQueryHookResult = ReturnType<typeof useFailedJobsSuspenseQuery>;
export const RetryJobDocument = gql`
    mutation RetryJob($id: ID!) {
  retryJob(id: $id)
}
    `;

/**
 * __useRetryJobMutation__
 *
 * To run a mutation, you first call `useRetryJobMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useRetryJobMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [retryJobMutation, { data, loading, error }] = useRetryJobMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useRetryJobMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<RetryJobMutation, RetryJobMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<RetryJobMutation, RetryJobMutationVariables>(RetryJobDocument, options);
      }
export type RetryJobMutationHookResult = ReturnType<typeof useRetryJobMutation>;
export const DiscardJobDocument = gql`
    mutation DiscardJob($id: ID!) {
  discardJob(id: $id)
}
    `;

/**
 * __useDiscardJobMutation__
 *
 * To run a mutation, you first call `useDiscardJobMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useDiscardJobMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [discardJobMutation, { data, loading, error }] = useDiscardJobMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useDiscardJobMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<DiscardJobMutation, DiscardJobMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<DiscardJobMutation, DiscardJobMutationVariables>(DiscardJobDocument, options);
      }
export type DiscardJobMutationHookResult = ReturnType<typeof useDiscardJobMutation>;
export const SendTestMailDocument = gql`
    mutation SendTestMail {
  sendTestMail {
    queued
  }
}
    `;

/**
 * __useSendTestMailMutation__
 *
 * To run a mutation, you first call `useSendTestMailMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useSendTestMailMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [sendTestMailMutation, { data, loading, error }] = useSendTestMailMutation({
 *   variables: {
 *   },
 * });
 */
export function useSendTestMailMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<SendTestMailMutation, SendTestMailMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<SendTestMailMutation, SendTestMailMutationVariables>(SendTestMailDocument, options);
      }
export type SendTestMailMutationHookResult = ReturnType<typeof useSendTestMailMutation>;