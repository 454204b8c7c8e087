// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type AudienceCountQueryVariables = Exact<{
  input: Types.SendCommunicationInput;
  skip: boolean;
}>;


export type AudienceCountQuery = { communicationPreview?: { __typename: 'CommunicationPreview', recipientCount: number, mailCount: number } };

export type AudienceNamesQueryVariables = Exact<{
  input: Types.SendCommunicationInput;
  search?: string | null | undefined;
  page?: number;
  limit: number;
}>;


export type AudienceNamesQuery = { communicationPreview: { __typename: 'CommunicationPreview', recipients: { __typename: 'AddresseePage', total: number, items: Array<{ __typename: 'Addressee', userId: string, name: string }> } } };

export type AddressBookQueryVariables = Exact<{
  eventId?: string | null | undefined;
  search?: string | null | undefined;
  limit: number;
}>;


export type AddressBookQuery = { addressBook: { __typename: 'AddresseePage', total: number, items: Array<{ __typename: 'Addressee', userId: string, name: string }> } };

export type SegmentChoicesQueryVariables = Exact<{
  eventId: string;
}>;


export type SegmentChoicesQuery = { segmentOptions: { __typename: 'SegmentOptions', flags: Array<Types.SegmentFlag>, tiers: Array<{ __typename: 'SegmentOption', id: string, name: string }>, factions: Array<{ __typename: 'SegmentOption', id: string, name: string }>, requirements: Array<{ __typename: 'SegmentOption', id: string, name: string }> } };

export type AddressableEventsQueryVariables = Exact<{
  search?: string | null | undefined;
}>;


export type AddressableEventsQuery = { upcoming: { __typename: 'EventPage', items: Array<{ __typename: 'Event', id: string, title: string }> }, past: { __typename: 'EventPage', items: Array<{ __typename: 'Event', id: string, title: string }> } };


export const AudienceCountDocument = gql`
    query AudienceCount($input: SendCommunicationInput!, $skip: Boolean!) {
  communicationPreview(input: $input) @skip(if: $skip) {
    recipientCount
    mailCount
  }
}
    `;

/**
 * __useAudienceCountQuery__
 *
 * To run a query within a React component, call `useAudienceCountQuery` and pass it any options that fit your needs.
 * When your component renders, `useAudienceCountQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useAudienceCountQuery({
 *   variables: {
 *      input: // value for 'input'
 *      skip: // value for 'skip'
 *   },
 * });
 */
export function useAudienceCountQuery(baseOptions: ApolloReactHooks.QueryHookOptions<AudienceCountQuery, AudienceCountQueryVariables> & ({ variables: AudienceCountQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<AudienceCountQuery, AudienceCountQueryVariables>(AudienceCountDocument, options);
      }
export function useAudienceCountLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<AudienceCountQuery, AudienceCountQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<AudienceCountQuery, AudienceCountQueryVariables>(AudienceCountDocument, options);
        }
// @ts-ignore
export function useAudienceCountSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<AudienceCountQuery, AudienceCountQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<AudienceCountQuery, AudienceCountQueryVariables>;
export function useAudienceCountSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<AudienceCountQuery, AudienceCountQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<AudienceCountQuery | undefined, AudienceCountQueryVariables>;
export function useAudienceCountSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<AudienceCountQuery, AudienceCountQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<AudienceCountQuery, AudienceCountQueryVariables>(AudienceCountDocument, options);
        }
export type AudienceCountQueryHookResult = ReturnType<typeof useAudienceCountQuery>;
export type AudienceCountLazyQueryHookResult = ReturnType<typeof useAudienceCountLazyQuery>;
export type AudienceCountSuspenseQueryHookResult = ReturnType<typeof useAudienceCountSuspenseQuery>;
export const AudienceNamesDocument = gql`
    query AudienceNames($input: SendCommunicationInput!, $search: String, $page: Int! = 1, $limit: Int!) {
  communicationPreview(input: $input) {
    recipients(search: $search, page: $page, limit: $limit) {
      total
      items {
        userId
        name
      }
    }
  }
}
    `;

/**
 * __useAudienceNamesQuery__
 *
 * To run a query within a React component, call `useAudienceNamesQuery` and pass it any options that fit your needs.
 * When your component renders, `useAudienceNamesQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useAudienceNamesQuery({
 *   variables: {
 *      input: // value for 'input'
 *      search: // value for 'search'
 *      page: // value for 'page'
 *      limit: // value for 'limit'
 *   },
 * });
 */
export function useAudienceNamesQuery(baseOptions: ApolloReactHooks.QueryHookOptions<AudienceNamesQuery, AudienceNamesQueryVariables> & ({ variables: AudienceNamesQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<AudienceNamesQuery, AudienceNamesQueryVariables>(AudienceNamesDocument, options);
      }
export function useAudienceNamesLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<AudienceNamesQuery, AudienceNamesQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<AudienceNamesQuery, AudienceNamesQueryVariables>(AudienceNamesDocument, options);
        }
// @ts-ignore
export function useAudienceNamesSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<AudienceNamesQuery, AudienceNamesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<AudienceNamesQuery, AudienceNamesQueryVariables>;
export function useAudienceNamesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<AudienceNamesQuery, AudienceNamesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<AudienceNamesQuery | undefined, AudienceNamesQueryVariables>;
export function useAudienceNamesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<AudienceNamesQuery, AudienceNamesQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<AudienceNamesQuery, AudienceNamesQueryVariables>(AudienceNamesDocument, options);
        }
export type AudienceNamesQueryHookResult = ReturnType<typeof useAudienceNamesQuery>;
export type AudienceNamesLazyQueryHookResult = ReturnType<typeof useAudienceNamesLazyQuery>;
export type AudienceNamesSuspenseQueryHookResult = ReturnType<typeof useAudienceNamesSuspenseQuery>;
export const AddressBookDocument = gql`
    query AddressBook($eventId: ID, $search: String, $limit: Int!) {
  addressBook(eventId: $eventId, search: $search, limit: $limit) {
    total
    items {
      userId
      name
    }
  }
}
    `;

/**
 * __useAddressBookQuery__
 *
 * To run a query within a React component, call `useAddressBookQuery` and pass it any options that fit your needs.
 * When your component renders, `useAddressBookQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useAddressBookQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      search: // value for 'search'
 *      limit: // value for 'limit'
 *   },
 * });
 */
export function useAddressBookQuery(baseOptions: ApolloReactHooks.QueryHookOptions<AddressBookQuery, AddressBookQueryVariables> & ({ variables: AddressBookQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<AddressBookQuery, AddressBookQueryVariables>(AddressBookDocument, options);
      }
export function useAddressBookLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<AddressBookQuery, AddressBookQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<AddressBookQuery, AddressBookQueryVariables>(AddressBookDocument, options);
        }
// @ts-ignore
export function useAddressBookSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<AddressBookQuery, AddressBookQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<AddressBookQuery, AddressBookQueryVariables>;
export function useAddressBookSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<AddressBookQuery, AddressBookQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<AddressBookQuery | undefined, AddressBookQueryVariables>;
export function useAddressBookSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<AddressBookQuery, AddressBookQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<AddressBookQuery, AddressBookQueryVariables>(AddressBookDocument, options);
        }
export type AddressBookQueryHookResult = ReturnType<typeof useAddressBookQuery>;
export type AddressBookLazyQueryHookResult = ReturnType<typeof useAddressBookLazyQuery>;
export type AddressBookSuspenseQueryHookResult = ReturnType<typeof useAddressBookSuspenseQuery>;
export const SegmentChoicesDocument = gql`
    query SegmentChoices($eventId: ID!) {
  segmentOptions(eventId: $eventId) {
    tiers {
      id
      name
    }
    factions {
      id
      name
    }
    requirements {
      id
      name
    }
    flags
  }
}
    `;

/**
 * __useSegmentChoicesQuery__
 *
 * To run a query within a React component, call `useSegmentChoicesQuery` and pass it any options that fit your needs.
 * When your component renders, `useSegmentChoicesQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useSegmentChoicesQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useSegmentChoicesQuery(baseOptions: ApolloReactHooks.QueryHookOptions<SegmentChoicesQuery, SegmentChoicesQueryVariables> & ({ variables: SegmentChoicesQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<SegmentChoicesQuery, SegmentChoicesQueryVariables>(SegmentChoicesDocument, options);
      }
export function useSegmentChoicesLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<SegmentChoicesQuery, SegmentChoicesQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<SegmentChoicesQuery, SegmentChoicesQueryVariables>(SegmentChoicesDocument, options);
        }
// @ts-ignore
export function useSegmentChoicesSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<SegmentChoicesQuery, SegmentChoicesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<SegmentChoicesQuery, SegmentChoicesQueryVariables>;
export function useSegmentChoicesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<SegmentChoicesQuery, SegmentChoicesQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<SegmentChoicesQuery | undefined, SegmentChoicesQueryVariables>;
export function useSegmentChoicesSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<SegmentChoicesQuery, SegmentChoicesQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<SegmentChoicesQuery, SegmentChoicesQueryVariables>(SegmentChoicesDocument, options);
        }
export type SegmentChoicesQueryHookResult = ReturnType<typeof useSegmentChoicesQuery>;
export type SegmentChoicesLazyQueryHookResult = ReturnType<typeof useSegmentChoicesLazyQuery>;
export type SegmentChoicesSuspenseQueryHookResult = ReturnType<typeof useSegmentChoicesSuspenseQuery>;
export const AddressableEventsDocument = gql`
    query AddressableEvents($search: String) {
  upcoming: events(filter: {search: $search}) {
    items {
      id
      title
    }
  }
  past: events(filter: {search: $search, period: PAST}) {
    items {
      id
      title
    }
  }
}
    `;

/**
 * __useAddressableEventsQuery__
 *
 * To run a query within a React component, call `useAddressableEventsQuery` and pass it any options that fit your needs.
 * When your component renders, `useAddressableEventsQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useAddressableEventsQuery({
 *   variables: {
 *      search: // value for 'search'
 *   },
 * });
 */
export function useAddressableEventsQuery(baseOptions?: ApolloReactHooks.QueryHookOptions<AddressableEventsQuery, AddressableEventsQueryVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<AddressableEventsQuery, AddressableEventsQueryVariables>(AddressableEventsDocument, options);
      }
export function useAddressableEventsLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<AddressableEventsQuery, AddressableEventsQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<AddressableEventsQuery, AddressableEventsQueryVariables>(AddressableEventsDocument, options);
        }
// @ts-ignore
export function useAddressableEventsSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<AddressableEventsQuery, AddressableEventsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<AddressableEventsQuery, AddressableEventsQueryVariables>;
export function useAddressableEventsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<AddressableEventsQuery, AddressableEventsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<AddressableEventsQuery | undefined, AddressableEventsQueryVariables>;
export function useAddressableEventsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<AddressableEventsQuery, AddressableEventsQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<AddressableEventsQuery, AddressableEventsQueryVariables>(AddressableEventsDocument, options);
        }
export type AddressableEventsQueryHookResult = ReturnType<typeof useAddressableEventsQuery>;
export type AddressableEventsLazyQueryHookResult = ReturnType<typeof useAddressableEventsLazyQuery>;
export type AddressableEventsSuspenseQueryHookResult = ReturnType<typeof useAddressableEventsSuspenseQuery>;