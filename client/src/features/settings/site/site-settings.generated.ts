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
export type SiteSettingsFragment = { __typename: 'Site', name: string, supportEmail: string | null, contactPhone: string | null, postalAddress: string | null, openingHours: string | null, legalNotice: string | null, privacyPolicy: string | null, isSignUpOpen: boolean, isCreationOpen: boolean, monthlyEventQuota: number, isUnderMaintenance: boolean | null, maintenanceMessage: string | null, maintenanceNotice: string | null, adminsNeedSecondFactor: boolean | null };

export type SiteSettingsQueryVariables = Exact<{ [key: string]: never; }>;


export type SiteSettingsQuery = { site: { __typename: 'Site', name: string, supportEmail: string | null, contactPhone: string | null, postalAddress: string | null, openingHours: string | null, legalNotice: string | null, privacyPolicy: string | null, isSignUpOpen: boolean, isCreationOpen: boolean, monthlyEventQuota: number, isUnderMaintenance: boolean | null, maintenanceMessage: string | null, maintenanceNotice: string | null, adminsNeedSecondFactor: boolean | null } };

export type UpdateSiteMutationVariables = Exact<{
  input: Types.UpdateSiteInput;
  password?: string | null | undefined;
  reason?: string | null | undefined;
}>;


export type UpdateSiteMutation = { updateSite: { __typename: 'Site', name: string, supportEmail: string | null, contactPhone: string | null, postalAddress: string | null, openingHours: string | null, legalNotice: string | null, privacyPolicy: string | null, isSignUpOpen: boolean, isCreationOpen: boolean, monthlyEventQuota: number, isUnderMaintenance: boolean | null, maintenanceMessage: string | null, maintenanceNotice: string | null, adminsNeedSecondFactor: boolean | null } };

export const SiteSettingsFragmentDoc = gql`
    fragment SiteSettings on Site {
  name
  supportEmail
  contactPhone
  postalAddress
  openingHours
  legalNotice
  privacyPolicy
  isSignUpOpen
  isCreationOpen
  monthlyEventQuota
  isUnderMaintenance
  maintenanceMessage
  maintenanceNotice
  adminsNeedSecondFactor
}
    `;
export const SiteSettingsDocument = gql`
    query SiteSettings {
  site {
    ...SiteSettings
  }
}
    ${SiteSettingsFragmentDoc}`;

/**
 * __useSiteSettingsQuery__
 *
 * To run a query within a React component, call `useSiteSettingsQuery` and pass it any options that fit your needs.
 * When your component renders, `useSiteSettingsQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useSiteSettingsQuery({
 *   variables: {
 *   },
 * });
 */
export function useSiteSettingsQuery(baseOptions?: ApolloReactHooks.QueryHookOptions<SiteSettingsQuery, SiteSettingsQueryVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<SiteSettingsQuery, SiteSettingsQueryVariables>(SiteSettingsDocument, options);
      }
export function useSiteSettingsLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<SiteSettingsQuery, SiteSettingsQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<SiteSettingsQuery, SiteSettingsQueryVariables>(SiteSettingsDocument, options);
        }
// @ts-ignore
export function useSiteSettingsSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<SiteSettingsQuery, SiteSettingsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<SiteSettingsQuery, SiteSettingsQueryVariables>;
export function useSiteSettingsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<SiteSettingsQuery, SiteSettingsQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<SiteSettingsQuery | undefined, SiteSettingsQueryVariables>;
export function useSiteSettingsSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<SiteSettingsQuery, SiteSettingsQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<SiteSettingsQuery, SiteSettingsQueryVariables>(SiteSettingsDocument, options);
        }
export type SiteSettingsQueryHookResult = ReturnType<typeof useSiteSettingsQuery>;
export type SiteSettingsLazyQueryHookResult = ReturnType<typeof useSiteSettingsLazyQuery>;
export type SiteSettingsSuspenseQueryHookResult = ReturnType<typeof useSiteSettingsSuspenseQuery>;
export const UpdateSiteDocument = gql`
    mutation UpdateSite($input: UpdateSiteInput!, $password: String, $reason: String) {
  updateSite(input: $input, password: $password, reason: $reason) {
    ...SiteSettings
  }
}
    ${SiteSettingsFragmentDoc}`;

/**
 * __useUpdateSiteMutation__
 *
 * To run a mutation, you first call `useUpdateSiteMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useUpdateSiteMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [updateSiteMutation, { data, loading, error }] = useUpdateSiteMutation({
 *   variables: {
 *      input: // value for 'input'
 *      password: // value for 'password'
 *      reason: // value for 'reason'
 *   },
 * });
 */
export function useUpdateSiteMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<UpdateSiteMutation, UpdateSiteMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<UpdateSiteMutation, UpdateSiteMutationVariables>(UpdateSiteDocument, options);
      }
export type UpdateSiteMutationHookResult = ReturnType<typeof useUpdateSiteMutation>;