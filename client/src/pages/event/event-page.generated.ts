// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { EventScreenFragmentDoc } from './event-screen.generated';
import { ClaimCardFragmentDoc } from '../../features/claims/claims.generated';
import { EventHeroFragmentDoc } from '../../features/events/detail/event-hero.generated';
import { EventStatusBadgeFragmentDoc } from '../../features/events/event-status-badge.generated';
import { HeroButtonsFragmentDoc } from '../../features/events/detail/hero-buttons.generated';
import { ShareDialogFragmentDoc } from '../../features/events/detail/share-dialog.generated';
import { TeamBarFragmentDoc } from '../../features/events/detail/team-bar.generated';
import { EventTilesFragmentDoc } from '../../features/events/detail/event-tiles.generated';
import { EventFactsFragmentDoc } from '../../features/events/event-facts.generated';
import { MyRegistrationFragmentDoc, RegisterPanelFragmentDoc } from '../../features/registration/register-panel.generated';
import { TierCardFragmentDoc } from '../../features/registration/tier-card.generated';
import { CancellationTermsFragmentDoc } from '../../features/registration/cancel-my-registration.generated';
import { LotteryResultFragmentDoc } from '../../features/registration/lottery-result.generated';
import { RateEventCardFragmentDoc } from '../../features/ratings/rate-event-card.generated';
import { CalendarLinkFragmentDoc } from '../../features/events/detail/calendar-link.generated';
import { WriteToTeamLinkFragmentDoc } from '../../features/events/detail/write-to-team-link.generated';
import { EventTabsFragmentDoc } from './event-tabs.generated';
import { FirstStepsFragmentDoc } from '../../features/management/first-steps.generated';
import { EventOverviewFragmentDoc } from '../../features/events/detail/event-overview.generated';
import { EventInformationFragmentDoc } from '../../features/events/detail/event-information.generated';
import { HandoutFragmentDoc, EventHandoutsFragmentDoc } from '../../features/sheets/handouts/handouts.generated';
import { AttachmentRowFragmentDoc } from '../../shared/attachments/attachment-row.generated';
import { TeamToolsFragmentDoc } from './team-tools.generated';
import { EventShortcutsFragmentDoc } from '../../features/events/detail/quick-actions.generated';
import { RecommendationsFragmentDoc } from '../../features/events/detail/recommendations.generated';
import { EventFormFragmentDoc } from '../../features/events/form/event-form.generated';
import { HiddenPlotFragmentDoc } from '../../features/story/intrigues/hidden-plot.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type EventPageQueryVariables = Exact<{
  id: string;
}>;


export type EventPageQuery = { event: { __typename: 'Event', id: string, title: string, revision: number, displayStatus: Types.EventDisplayStatus, minimumAge: number | null, contentWarnings: Array<string>, viewerCanRate: boolean, description: string | null, theme: string | null, difficulty: Types.Level, visibility: Types.Visibility, coverUrl: string | null, coverThumbnailUrl: string | null, averageRating: number | null, ratingCount: number, durationHours: number, endsAt: string | null, timeZone: string, priceCents: number, availability: Types.Availability, closedReason: string | null, registrationMode: Types.RegistrationMode, registrationDeadline: string | null, secondsUntilOpening: number | null, cancellationMessage: string | null, calendarUrl: string | null, viewerIsOnTeam: boolean, currentParticipants: number, secretsWouldSpoilViewer: boolean, eventDate: string | null, location: string | null, maxParticipants: number, reservedSeats: number, freeCancellationUntil: string | null, cancellationPolicy: string | null, highestPriceCents: number | null, minParticipants: number, specialRequirements: string | null, equipmentProvided: string | null, tags: Array<string>, participationRate: number | null, daysRemaining: number | null, version: number, freeCancellationHours: number, status: Types.EventStatus, viewerCan: { __typename: 'EventAbilities', manage: boolean, edit: boolean, readStory: boolean, writeStory: boolean, readMessages: boolean, sendMessages: boolean, readStats: boolean, manageRegistrations: boolean, own: boolean }, tiers: Array<{ __typename: 'Tier', id: string, name: string, description: string | null, priceCents: number, nextPriceCents: number | null, nextPriceAt: string | null, quota: number | null, seatsLeft: number | null, needsAccessCode: boolean, availability: Types.Availability, closedReason: string | null }>, myRegistration: { __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, holdUntil: string | null, waitingPosition: number | null, waitsTogether: boolean, awaitsAnswers: boolean, lotteryRank: number | null, priceCents: number | null, sheets: Array<{ __typename: 'Sheet', id: string }> | null, user: { __typename: 'User', id: string, firstName: string }, waitingRelatives: Array<{ __typename: 'User', id: string, firstName: string }>, missing: Array<{ __typename: 'Missing', kind: Types.MissingKind, label: string }>, tier: { __typename: 'Tier', id: string, name: string } | null, viewerCan: { __typename: 'RegistrationAbilities', cancel: boolean, cancelFreely: boolean, acceptOffer: boolean, waitTogether: boolean, wish: boolean } } | null, myClaims: Array<{ __typename: 'Claim', id: string, eventTitle: string, name: string, status: Types.RegistrationStatus, hasBirthDate: boolean }>, organizer: { __typename: 'User', id: string, displayName: string }, paymentTerms: { __typename: 'PaymentTerms', collectsOnline: boolean, membershipCents: number, depositCents: number }, childRegistrations: Array<{ __typename: 'Registration', id: string, status: Types.RegistrationStatus, pendingReason: Types.PendingReason | null, holdUntil: string | null, waitingPosition: number | null, waitsTogether: boolean, awaitsAnswers: boolean, lotteryRank: number | null, priceCents: number | null, user: { __typename: 'User', id: string, firstName: string }, waitingRelatives: Array<{ __typename: 'User', id: string, firstName: string }>, missing: Array<{ __typename: 'Missing', kind: Types.MissingKind, label: string }>, tier: { __typename: 'Tier', id: string, name: string } | null, sheets: Array<{ __typename: 'Sheet', id: string }> | null, viewerCan: { __typename: 'RegistrationAbilities', cancel: boolean, cancelFreely: boolean, acceptOffer: boolean, waitTogether: boolean, wish: boolean } }>, myRating: { __typename: 'Rating', id: string, score: number, review: string | null } | null, lottery: { __typename: 'Lottery', seed: string, drawnAt: string, candidateCount: number } | null, handouts: Array<{ __typename: 'Handout', documentId: string, kind: Types.DocumentKind, title: string, text: string | null, isCommon: boolean, revealedAt: string | null, attachments: Array<{ __typename: 'Attachment', id: string, name: string, contentType: string, size: number }> }>, refundSchedule: Array<{ __typename: 'RefundPeriod', until: string, percent: number }>, recommendations: Array<{ __typename: 'Recommendation', kind: Types.RecommendationKind, priority: Types.Priority, title: string, text: string }> } | null };


export const EventPageDocument = gql`
    query EventPage($id: ID!) {
  event(id: $id) {
    ...EventScreen
  }
}
    ${EventScreenFragmentDoc}
${ClaimCardFragmentDoc}
${EventHeroFragmentDoc}
${EventStatusBadgeFragmentDoc}
${HeroButtonsFragmentDoc}
${ShareDialogFragmentDoc}
${TeamBarFragmentDoc}
${EventTilesFragmentDoc}
${EventFactsFragmentDoc}
${RegisterPanelFragmentDoc}
${TierCardFragmentDoc}
${MyRegistrationFragmentDoc}
${CancellationTermsFragmentDoc}
${LotteryResultFragmentDoc}
${RateEventCardFragmentDoc}
${CalendarLinkFragmentDoc}
${WriteToTeamLinkFragmentDoc}
${EventTabsFragmentDoc}
${FirstStepsFragmentDoc}
${EventOverviewFragmentDoc}
${EventInformationFragmentDoc}
${EventHandoutsFragmentDoc}
${HandoutFragmentDoc}
${AttachmentRowFragmentDoc}
${TeamToolsFragmentDoc}
${EventShortcutsFragmentDoc}
${RecommendationsFragmentDoc}
${EventFormFragmentDoc}
${HiddenPlotFragmentDoc}`;

/**
 * __useEventPageQuery__
 *
 * To run a query within a React component, call `useEventPageQuery` and pass it any options that fit your needs.
 * When your component renders, `useEventPageQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useEventPageQuery({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useEventPageQuery(baseOptions: ApolloReactHooks.QueryHookOptions<EventPageQuery, EventPageQueryVariables> & ({ variables: EventPageQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<EventPageQuery, EventPageQueryVariables>(EventPageDocument, options);
      }
export function useEventPageLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<EventPageQuery, EventPageQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<EventPageQuery, EventPageQueryVariables>(EventPageDocument, options);
        }
// @ts-ignore
export function useEventPageSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<EventPageQuery, EventPageQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<EventPageQuery, EventPageQueryVariables>;
export function useEventPageSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<EventPageQuery, EventPageQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<EventPageQuery | undefined, EventPageQueryVariables>;
export function useEventPageSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<EventPageQuery, EventPageQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<EventPageQuery, EventPageQueryVariables>(EventPageDocument, options);
        }
export type EventPageQueryHookResult = ReturnType<typeof useEventPageQuery>;
export type EventPageLazyQueryHookResult = ReturnType<typeof useEventPageLazyQuery>;
export type EventPageSuspenseQueryHookResult = ReturnType<typeof useEventPageSuspenseQuery>;