// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { TicketedEventFragmentDoc } from './ticketing.generated';
import { RegistrationRulesFragmentDoc } from './rules/rules.generated';
import { EventLotteryFragmentDoc } from './lottery.generated';
import { ManagedTierFragmentDoc, EventTiersFragmentDoc } from './tiers/tiers.generated';
import { SafetyRulesFragmentDoc } from './safety/safety.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type TicketingChangeFragment = { __typename: 'Event', revision: number, displayStatus: Types.EventDisplayStatus, availability: Types.Availability, closedReason: string | null, highestPriceCents: number | null, currentParticipants: number, reservedSeats: number, id: string, candidateCount: number | null, version: number, timeZone: string, registrationOpensAt: string | null, registrationDeadline: string | null, registrationMode: Types.RegistrationMode, hasWaitingList: boolean, offersPaused: boolean, drawRefusal: string | null, priceCents: number, maxParticipants: number, minimumAge: number | null, contentWarnings: Array<string>, sensitiveRetentionDays: number, lottery: { __typename: 'Lottery', seed: string, drawnAt: string, candidateCount: number } | null, tiers: Array<{ __typename: 'Tier', id: string, version: number, name: string, description: string | null, priceCents: number, quota: number | null, heldSeats: number, opensAt: string | null, nextPriceCents: number | null, nextPriceAt: string | null, accessCode: string | null }>, viewerCan: { __typename: 'EventAbilities', readHealth: boolean } };

export type UpdateRegistrationRulesMutationVariables = Exact<{
  id: string;
  input: Types.UpdateEventInput;
}>;


export type UpdateRegistrationRulesMutation = { updateEvent: { __typename: 'Event', revision: number, displayStatus: Types.EventDisplayStatus, availability: Types.Availability, closedReason: string | null, highestPriceCents: number | null, currentParticipants: number, reservedSeats: number, id: string, candidateCount: number | null, version: number, timeZone: string, registrationOpensAt: string | null, registrationDeadline: string | null, registrationMode: Types.RegistrationMode, hasWaitingList: boolean, offersPaused: boolean, drawRefusal: string | null, priceCents: number, maxParticipants: number, minimumAge: number | null, contentWarnings: Array<string>, sensitiveRetentionDays: number, lottery: { __typename: 'Lottery', seed: string, drawnAt: string, candidateCount: number } | null, tiers: Array<{ __typename: 'Tier', id: string, version: number, name: string, description: string | null, priceCents: number, quota: number | null, heldSeats: number, opensAt: string | null, nextPriceCents: number | null, nextPriceAt: string | null, accessCode: string | null }>, viewerCan: { __typename: 'EventAbilities', readHealth: boolean } } };

export type DrawLotteryMutationVariables = Exact<{
  eventId: string;
}>;


export type DrawLotteryMutation = { drawLottery: { __typename: 'Event', revision: number, displayStatus: Types.EventDisplayStatus, availability: Types.Availability, closedReason: string | null, highestPriceCents: number | null, currentParticipants: number, reservedSeats: number, id: string, candidateCount: number | null, version: number, timeZone: string, registrationOpensAt: string | null, registrationDeadline: string | null, registrationMode: Types.RegistrationMode, hasWaitingList: boolean, offersPaused: boolean, drawRefusal: string | null, priceCents: number, maxParticipants: number, minimumAge: number | null, contentWarnings: Array<string>, sensitiveRetentionDays: number, lottery: { __typename: 'Lottery', seed: string, drawnAt: string, candidateCount: number } | null, tiers: Array<{ __typename: 'Tier', id: string, version: number, name: string, description: string | null, priceCents: number, quota: number | null, heldSeats: number, opensAt: string | null, nextPriceCents: number | null, nextPriceAt: string | null, accessCode: string | null }>, viewerCan: { __typename: 'EventAbilities', readHealth: boolean } } };

export type CreateTierMutationVariables = Exact<{
  eventId: string;
  input: Types.CreateTierInput;
}>;


export type CreateTierMutation = { createTier: { __typename: 'Event', revision: number, displayStatus: Types.EventDisplayStatus, availability: Types.Availability, closedReason: string | null, highestPriceCents: number | null, currentParticipants: number, reservedSeats: number, id: string, candidateCount: number | null, version: number, timeZone: string, registrationOpensAt: string | null, registrationDeadline: string | null, registrationMode: Types.RegistrationMode, hasWaitingList: boolean, offersPaused: boolean, drawRefusal: string | null, priceCents: number, maxParticipants: number, minimumAge: number | null, contentWarnings: Array<string>, sensitiveRetentionDays: number, lottery: { __typename: 'Lottery', seed: string, drawnAt: string, candidateCount: number } | null, tiers: Array<{ __typename: 'Tier', id: string, version: number, name: string, description: string | null, priceCents: number, quota: number | null, heldSeats: number, opensAt: string | null, nextPriceCents: number | null, nextPriceAt: string | null, accessCode: string | null }>, viewerCan: { __typename: 'EventAbilities', readHealth: boolean } } };

export type UpdateTierMutationVariables = Exact<{
  id: string;
  input: Types.UpdateTierInput;
}>;


export type UpdateTierMutation = { updateTier: { __typename: 'Event', revision: number, displayStatus: Types.EventDisplayStatus, availability: Types.Availability, closedReason: string | null, highestPriceCents: number | null, currentParticipants: number, reservedSeats: number, id: string, candidateCount: number | null, version: number, timeZone: string, registrationOpensAt: string | null, registrationDeadline: string | null, registrationMode: Types.RegistrationMode, hasWaitingList: boolean, offersPaused: boolean, drawRefusal: string | null, priceCents: number, maxParticipants: number, minimumAge: number | null, contentWarnings: Array<string>, sensitiveRetentionDays: number, lottery: { __typename: 'Lottery', seed: string, drawnAt: string, candidateCount: number } | null, tiers: Array<{ __typename: 'Tier', id: string, version: number, name: string, description: string | null, priceCents: number, quota: number | null, heldSeats: number, opensAt: string | null, nextPriceCents: number | null, nextPriceAt: string | null, accessCode: string | null }>, viewerCan: { __typename: 'EventAbilities', readHealth: boolean } } };

export type DeleteTierMutationVariables = Exact<{
  id: string;
}>;


export type DeleteTierMutation = { deleteTier: { __typename: 'Event', revision: number, displayStatus: Types.EventDisplayStatus, availability: Types.Availability, closedReason: string | null, highestPriceCents: number | null, currentParticipants: number, reservedSeats: number, id: string, candidateCount: number | null, version: number, timeZone: string, registrationOpensAt: string | null, registrationDeadline: string | null, registrationMode: Types.RegistrationMode, hasWaitingList: boolean, offersPaused: boolean, drawRefusal: string | null, priceCents: number, maxParticipants: number, minimumAge: number | null, contentWarnings: Array<string>, sensitiveRetentionDays: number, lottery: { __typename: 'Lottery', seed: string, drawnAt: string, candidateCount: number } | null, tiers: Array<{ __typename: 'Tier', id: string, version: number, name: string, description: string | null, priceCents: number, quota: number | null, heldSeats: number, opensAt: string | null, nextPriceCents: number | null, nextPriceAt: string | null, accessCode: string | null }>, viewerCan: { __typename: 'EventAbilities', readHealth: boolean } } };

export const TicketingChangeFragmentDoc = gql`
    fragment TicketingChange on Event {
  ...TicketedEvent
  revision
  displayStatus
  availability
  closedReason
  highestPriceCents
  currentParticipants
  reservedSeats
}
    `;
export const UpdateRegistrationRulesDocument = gql`
    mutation UpdateRegistrationRules($id: ID!, $input: UpdateEventInput!) {
  updateEvent(id: $id, input: $input) {
    ...TicketingChange
  }
}
    ${TicketingChangeFragmentDoc}
${TicketedEventFragmentDoc}
${RegistrationRulesFragmentDoc}
${EventLotteryFragmentDoc}
${EventTiersFragmentDoc}
${ManagedTierFragmentDoc}
${SafetyRulesFragmentDoc}`;

/**
 * __useUpdateRegistrationRulesMutation__
 *
 * To run a mutation, you first call `useUpdateRegistrationRulesMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useUpdateRegistrationRulesMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [updateRegistrationRulesMutation, { data, loading, error }] = useUpdateRegistrationRulesMutation({
 *   variables: {
 *      id: // value for 'id'
 *      input: // value for 'input'
 *   },
 * });
 */
export function useUpdateRegistrationRulesMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<UpdateRegistrationRulesMutation, UpdateRegistrationRulesMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<UpdateRegistrationRulesMutation, UpdateRegistrationRulesMutationVariables>(UpdateRegistrationRulesDocument, options);
      }
export type UpdateRegistrationRulesMutationHookResult = ReturnType<typeof useUpdateRegistrationRulesMutation>;
export const DrawLotteryDocument = gql`
    mutation DrawLottery($eventId: ID!) {
  drawLottery(eventId: $eventId) {
    ...TicketingChange
  }
}
    ${TicketingChangeFragmentDoc}
${TicketedEventFragmentDoc}
${RegistrationRulesFragmentDoc}
${EventLotteryFragmentDoc}
${EventTiersFragmentDoc}
${ManagedTierFragmentDoc}
${SafetyRulesFragmentDoc}`;

/**
 * __useDrawLotteryMutation__
 *
 * To run a mutation, you first call `useDrawLotteryMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useDrawLotteryMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [drawLotteryMutation, { data, loading, error }] = useDrawLotteryMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useDrawLotteryMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<DrawLotteryMutation, DrawLotteryMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<DrawLotteryMutation, DrawLotteryMutationVariables>(DrawLotteryDocument, options);
      }
export type DrawLotteryMutationHookResult = ReturnType<typeof useDrawLotteryMutation>;
export const CreateTierDocument = gql`
    mutation CreateTier($eventId: ID!, $input: CreateTierInput!) {
  createTier(eventId: $eventId, input: $input) {
    ...TicketingChange
  }
}
    ${TicketingChangeFragmentDoc}
${TicketedEventFragmentDoc}
${RegistrationRulesFragmentDoc}
${EventLotteryFragmentDoc}
${EventTiersFragmentDoc}
${ManagedTierFragmentDoc}
${SafetyRulesFragmentDoc}`;

/**
 * __useCreateTierMutation__
 *
 * To run a mutation, you first call `useCreateTierMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useCreateTierMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [createTierMutation, { data, loading, error }] = useCreateTierMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      input: // value for 'input'
 *   },
 * });
 */
export function useCreateTierMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<CreateTierMutation, CreateTierMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<CreateTierMutation, CreateTierMutationVariables>(CreateTierDocument, options);
      }
export type CreateTierMutationHookResult = ReturnType<typeof useCreateTierMutation>;
export const UpdateTierDocument = gql`
    mutation UpdateTier($id: ID!, $input: UpdateTierInput!) {
  updateTier(id: $id, input: $input) {
    ...TicketingChange
  }
}
    ${TicketingChangeFragmentDoc}
${TicketedEventFragmentDoc}
${RegistrationRulesFragmentDoc}
${EventLotteryFragmentDoc}
${EventTiersFragmentDoc}
${ManagedTierFragmentDoc}
${SafetyRulesFragmentDoc}`;

/**
 * __useUpdateTierMutation__
 *
 * To run a mutation, you first call `useUpdateTierMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useUpdateTierMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [updateTierMutation, { data, loading, error }] = useUpdateTierMutation({
 *   variables: {
 *      id: // value for 'id'
 *      input: // value for 'input'
 *   },
 * });
 */
export function useUpdateTierMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<UpdateTierMutation, UpdateTierMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<UpdateTierMutation, UpdateTierMutationVariables>(UpdateTierDocument, options);
      }
export type UpdateTierMutationHookResult = ReturnType<typeof useUpdateTierMutation>;
export const DeleteTierDocument = gql`
    mutation DeleteTier($id: ID!) {
  deleteTier(id: $id) {
    ...TicketingChange
  }
}
    ${TicketingChangeFragmentDoc}
${TicketedEventFragmentDoc}
${RegistrationRulesFragmentDoc}
${EventLotteryFragmentDoc}
${EventTiersFragmentDoc}
${ManagedTierFragmentDoc}
${SafetyRulesFragmentDoc}`;

/**
 * __useDeleteTierMutation__
 *
 * To run a mutation, you first call `useDeleteTierMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useDeleteTierMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [deleteTierMutation, { data, loading, error }] = useDeleteTierMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useDeleteTierMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<DeleteTierMutation, DeleteTierMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<DeleteTierMutation, DeleteTierMutationVariables>(DeleteTierDocument, options);
      }
export type DeleteTierMutationHookResult = ReturnType<typeof useDeleteTierMutation>;