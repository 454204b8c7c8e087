// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
import { AskedQuestionFragmentDoc } from '../fields/question.generated';
import type * as ApolloReactCommon from '@apollo/client/react';
import * as ApolloReactHooks from '@apollo/client/react';
const defaultOptions = {} as const;
export type QuestionnaireBuilderQueryVariables = Exact<{
  eventId: string;
}>;


export type QuestionnaireBuilderQuery = { event: { __typename: 'Event', id: string, version: number, timeZone: string, changesDeadline: string | null, sensitiveRetentionDays: number, tiers: Array<{ __typename: 'Tier', id: string, name: string }>, questions: Array<{ __typename: 'Question', version: number, topic: Types.QuestionTopic | null, tierIds: Array<string>, answerCount: number | null, id: string, kind: Types.QuestionKind, label: string, help: string | null, isRequired: boolean, isSensitive: boolean, choices: Array<string>, scaleMax: number | null, lowLabel: string | null, highLabel: string | null, conditionQuestionId: string | null, conditionValues: Array<string> }> | null, retiredQuestions: Array<{ __typename: 'Question', version: number, topic: Types.QuestionTopic | null, tierIds: Array<string>, answerCount: number | null, id: string, kind: Types.QuestionKind, label: string, help: string | null, isRequired: boolean, isSensitive: boolean, choices: Array<string>, scaleMax: number | null, lowLabel: string | null, highLabel: string | null, conditionQuestionId: string | null, conditionValues: Array<string> }> | null } | null };

export type QuestionnaireFragment = { __typename: 'Event', id: string, version: number, timeZone: string, changesDeadline: string | null, sensitiveRetentionDays: number, tiers: Array<{ __typename: 'Tier', id: string, name: string }>, questions: Array<{ __typename: 'Question', version: number, topic: Types.QuestionTopic | null, tierIds: Array<string>, answerCount: number | null, id: string, kind: Types.QuestionKind, label: string, help: string | null, isRequired: boolean, isSensitive: boolean, choices: Array<string>, scaleMax: number | null, lowLabel: string | null, highLabel: string | null, conditionQuestionId: string | null, conditionValues: Array<string> }> | null, retiredQuestions: Array<{ __typename: 'Question', version: number, topic: Types.QuestionTopic | null, tierIds: Array<string>, answerCount: number | null, id: string, kind: Types.QuestionKind, label: string, help: string | null, isRequired: boolean, isSensitive: boolean, choices: Array<string>, scaleMax: number | null, lowLabel: string | null, highLabel: string | null, conditionQuestionId: string | null, conditionValues: Array<string> }> | null };

export type BuiltQuestionFragment = { __typename: 'Question', version: number, topic: Types.QuestionTopic | null, tierIds: Array<string>, answerCount: number | null, id: string, kind: Types.QuestionKind, label: string, help: string | null, isRequired: boolean, isSensitive: boolean, choices: Array<string>, scaleMax: number | null, lowLabel: string | null, highLabel: string | null, conditionQuestionId: string | null, conditionValues: Array<string> };

export type CreateQuestionMutationVariables = Exact<{
  eventId: string;
  input: Types.QuestionInput;
}>;


export type CreateQuestionMutation = { createQuestion: { __typename: 'Event', id: string, version: number, timeZone: string, changesDeadline: string | null, sensitiveRetentionDays: number, tiers: Array<{ __typename: 'Tier', id: string, name: string }>, questions: Array<{ __typename: 'Question', version: number, topic: Types.QuestionTopic | null, tierIds: Array<string>, answerCount: number | null, id: string, kind: Types.QuestionKind, label: string, help: string | null, isRequired: boolean, isSensitive: boolean, choices: Array<string>, scaleMax: number | null, lowLabel: string | null, highLabel: string | null, conditionQuestionId: string | null, conditionValues: Array<string> }> | null, retiredQuestions: Array<{ __typename: 'Question', version: number, topic: Types.QuestionTopic | null, tierIds: Array<string>, answerCount: number | null, id: string, kind: Types.QuestionKind, label: string, help: string | null, isRequired: boolean, isSensitive: boolean, choices: Array<string>, scaleMax: number | null, lowLabel: string | null, highLabel: string | null, conditionQuestionId: string | null, conditionValues: Array<string> }> | null } };

export type UpdateQuestionMutationVariables = Exact<{
  id: string;
  version?: number | null | undefined;
  input: Types.QuestionInput;
}>;


export type UpdateQuestionMutation = { updateQuestion: { __typename: 'Event', id: string, version: number, timeZone: string, changesDeadline: string | null, sensitiveRetentionDays: number, tiers: Array<{ __typename: 'Tier', id: string, name: string }>, questions: Array<{ __typename: 'Question', version: number, topic: Types.QuestionTopic | null, tierIds: Array<string>, answerCount: number | null, id: string, kind: Types.QuestionKind, label: string, help: string | null, isRequired: boolean, isSensitive: boolean, choices: Array<string>, scaleMax: number | null, lowLabel: string | null, highLabel: string | null, conditionQuestionId: string | null, conditionValues: Array<string> }> | null, retiredQuestions: Array<{ __typename: 'Question', version: number, topic: Types.QuestionTopic | null, tierIds: Array<string>, answerCount: number | null, id: string, kind: Types.QuestionKind, label: string, help: string | null, isRequired: boolean, isSensitive: boolean, choices: Array<string>, scaleMax: number | null, lowLabel: string | null, highLabel: string | null, conditionQuestionId: string | null, conditionValues: Array<string> }> | null } };

export type MoveQuestionMutationVariables = Exact<{
  id: string;
  index: number;
}>;


export type MoveQuestionMutation = { moveQuestion: { __typename: 'Event', id: string, version: number, timeZone: string, changesDeadline: string | null, sensitiveRetentionDays: number, tiers: Array<{ __typename: 'Tier', id: string, name: string }>, questions: Array<{ __typename: 'Question', version: number, topic: Types.QuestionTopic | null, tierIds: Array<string>, answerCount: number | null, id: string, kind: Types.QuestionKind, label: string, help: string | null, isRequired: boolean, isSensitive: boolean, choices: Array<string>, scaleMax: number | null, lowLabel: string | null, highLabel: string | null, conditionQuestionId: string | null, conditionValues: Array<string> }> | null, retiredQuestions: Array<{ __typename: 'Question', version: number, topic: Types.QuestionTopic | null, tierIds: Array<string>, answerCount: number | null, id: string, kind: Types.QuestionKind, label: string, help: string | null, isRequired: boolean, isSensitive: boolean, choices: Array<string>, scaleMax: number | null, lowLabel: string | null, highLabel: string | null, conditionQuestionId: string | null, conditionValues: Array<string> }> | null } };

export type DeleteQuestionMutationVariables = Exact<{
  id: string;
}>;


export type DeleteQuestionMutation = { deleteQuestion: { __typename: 'Event', id: string, version: number, timeZone: string, changesDeadline: string | null, sensitiveRetentionDays: number, tiers: Array<{ __typename: 'Tier', id: string, name: string }>, questions: Array<{ __typename: 'Question', version: number, topic: Types.QuestionTopic | null, tierIds: Array<string>, answerCount: number | null, id: string, kind: Types.QuestionKind, label: string, help: string | null, isRequired: boolean, isSensitive: boolean, choices: Array<string>, scaleMax: number | null, lowLabel: string | null, highLabel: string | null, conditionQuestionId: string | null, conditionValues: Array<string> }> | null, retiredQuestions: Array<{ __typename: 'Question', version: number, topic: Types.QuestionTopic | null, tierIds: Array<string>, answerCount: number | null, id: string, kind: Types.QuestionKind, label: string, help: string | null, isRequired: boolean, isSensitive: boolean, choices: Array<string>, scaleMax: number | null, lowLabel: string | null, highLabel: string | null, conditionQuestionId: string | null, conditionValues: Array<string> }> | null } };

export type RestoreQuestionMutationVariables = Exact<{
  id: string;
}>;


export type RestoreQuestionMutation = { restoreQuestion: { __typename: 'Event', id: string, version: number, timeZone: string, changesDeadline: string | null, sensitiveRetentionDays: number, tiers: Array<{ __typename: 'Tier', id: string, name: string }>, questions: Array<{ __typename: 'Question', version: number, topic: Types.QuestionTopic | null, tierIds: Array<string>, answerCount: number | null, id: string, kind: Types.QuestionKind, label: string, help: string | null, isRequired: boolean, isSensitive: boolean, choices: Array<string>, scaleMax: number | null, lowLabel: string | null, highLabel: string | null, conditionQuestionId: string | null, conditionValues: Array<string> }> | null, retiredQuestions: Array<{ __typename: 'Question', version: number, topic: Types.QuestionTopic | null, tierIds: Array<string>, answerCount: number | null, id: string, kind: Types.QuestionKind, label: string, help: string | null, isRequired: boolean, isSensitive: boolean, choices: Array<string>, scaleMax: number | null, lowLabel: string | null, highLabel: string | null, conditionQuestionId: string | null, conditionValues: Array<string> }> | null } };

export type AddStarterSetMutationVariables = Exact<{
  eventId: string;
  set: Types.StarterSet;
}>;


export type AddStarterSetMutation = { addStarterSet: { __typename: 'Event', id: string, version: number, timeZone: string, changesDeadline: string | null, sensitiveRetentionDays: number, tiers: Array<{ __typename: 'Tier', id: string, name: string }>, questions: Array<{ __typename: 'Question', version: number, topic: Types.QuestionTopic | null, tierIds: Array<string>, answerCount: number | null, id: string, kind: Types.QuestionKind, label: string, help: string | null, isRequired: boolean, isSensitive: boolean, choices: Array<string>, scaleMax: number | null, lowLabel: string | null, highLabel: string | null, conditionQuestionId: string | null, conditionValues: Array<string> }> | null, retiredQuestions: Array<{ __typename: 'Question', version: number, topic: Types.QuestionTopic | null, tierIds: Array<string>, answerCount: number | null, id: string, kind: Types.QuestionKind, label: string, help: string | null, isRequired: boolean, isSensitive: boolean, choices: Array<string>, scaleMax: number | null, lowLabel: string | null, highLabel: string | null, conditionQuestionId: string | null, conditionValues: Array<string> }> | null } };

export type SetChangesDeadlineMutationVariables = Exact<{
  id: string;
  input: Types.UpdateEventInput;
}>;


export type SetChangesDeadlineMutation = { updateEvent: { __typename: 'Event', id: string, version: number, timeZone: string, changesDeadline: string | null, sensitiveRetentionDays: number, tiers: Array<{ __typename: 'Tier', id: string, name: string }>, questions: Array<{ __typename: 'Question', version: number, topic: Types.QuestionTopic | null, tierIds: Array<string>, answerCount: number | null, id: string, kind: Types.QuestionKind, label: string, help: string | null, isRequired: boolean, isSensitive: boolean, choices: Array<string>, scaleMax: number | null, lowLabel: string | null, highLabel: string | null, conditionQuestionId: string | null, conditionValues: Array<string> }> | null, retiredQuestions: Array<{ __typename: 'Question', version: number, topic: Types.QuestionTopic | null, tierIds: Array<string>, answerCount: number | null, id: string, kind: Types.QuestionKind, label: string, help: string | null, isRequired: boolean, isSensitive: boolean, choices: Array<string>, scaleMax: number | null, lowLabel: string | null, highLabel: string | null, conditionQuestionId: string | null, conditionValues: Array<string> }> | null } };

export const BuiltQuestionFragmentDoc = gql`
    fragment BuiltQuestion on Question {
  ...AskedQuestion
  version
  topic
  tierIds
  answerCount
}
    `;
export const QuestionnaireFragmentDoc = gql`
    fragment Questionnaire on Event {
  id
  version
  timeZone
  changesDeadline
  sensitiveRetentionDays
  tiers {
    id
    name
  }
  questions {
    ...BuiltQuestion
  }
  retiredQuestions {
    ...BuiltQuestion
  }
}
    `;
export const QuestionnaireBuilderDocument = gql`
    query QuestionnaireBuilder($eventId: ID!) {
  event(id: $eventId) {
    ...Questionnaire
  }
}
    ${QuestionnaireFragmentDoc}
${BuiltQuestionFragmentDoc}
${AskedQuestionFragmentDoc}`;

/**
 * __useQuestionnaireBuilderQuery__
 *
 * To run a query within a React component, call `useQuestionnaireBuilderQuery` and pass it any options that fit your needs.
 * When your component renders, `useQuestionnaireBuilderQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useQuestionnaireBuilderQuery({
 *   variables: {
 *      eventId: // value for 'eventId'
 *   },
 * });
 */
export function useQuestionnaireBuilderQuery(baseOptions: ApolloReactHooks.QueryHookOptions<QuestionnaireBuilderQuery, QuestionnaireBuilderQueryVariables> & ({ variables: QuestionnaireBuilderQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<QuestionnaireBuilderQuery, QuestionnaireBuilderQueryVariables>(QuestionnaireBuilderDocument, options);
      }
export function useQuestionnaireBuilderLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<QuestionnaireBuilderQuery, QuestionnaireBuilderQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<QuestionnaireBuilderQuery, QuestionnaireBuilderQueryVariables>(QuestionnaireBuilderDocument, options);
        }
// @ts-ignore
export function useQuestionnaireBuilderSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<QuestionnaireBuilderQuery, QuestionnaireBuilderQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<QuestionnaireBuilderQuery, QuestionnaireBuilderQueryVariables>;
export function useQuestionnaireBuilderSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<QuestionnaireBuilderQuery, QuestionnaireBuilderQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<QuestionnaireBuilderQuery | undefined, QuestionnaireBuilderQueryVariables>;
export function useQuestionnaireBuilderSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<QuestionnaireBuilderQuery, QuestionnaireBuilderQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<QuestionnaireBuilderQuery, QuestionnaireBuilderQueryVariables>(QuestionnaireBuilderDocument, options);
        }
export type QuestionnaireBuilderQueryHookResult = ReturnType<typeof useQuestionnaireBuilderQuery>;
export type QuestionnaireBuilderLazyQueryHookResult = ReturnType<typeof useQuestionnaireBuilderLazyQuery>;
export type QuestionnaireBuilderSuspenseQueryHookResult = ReturnType<typeof useQuestionnaireBuilderSuspenseQuery>;
export const CreateQuestionDocument = gql`
    mutation CreateQuestion($eventId: ID!, $input: QuestionInput!) {
  createQuestion(eventId: $eventId, input: $input) {
    ...Questionnaire
  }
}
    ${QuestionnaireFragmentDoc}
${BuiltQuestionFragmentDoc}
${AskedQuestionFragmentDoc}`;

/**
 * __useCreateQuestionMutation__
 *
 * To run a mutation, you first call `useCreateQuestionMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useCreateQuestionMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [createQuestionMutation, { data, loading, error }] = useCreateQuestionMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      input: // value for 'input'
 *   },
 * });
 */
export function useCreateQuestionMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<CreateQuestionMutation, CreateQuestionMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<CreateQuestionMutation, CreateQuestionMutationVariables>(CreateQuestionDocument, options);
      }
export type CreateQuestionMutationHookResult = ReturnType<typeof useCreateQuestionMutation>;
export const UpdateQuestionDocument = gql`
    mutation UpdateQuestion($id: ID!, $version: Int, $input: QuestionInput!) {
  updateQuestion(id: $id, version: $version, input: $input) {
    ...Questionnaire
  }
}
    ${QuestionnaireFragmentDoc}
${BuiltQuestionFragmentDoc}
${AskedQuestionFragmentDoc}`;

/**
 * __useUpdateQuestionMutation__
 *
 * To run a mutation, you first call `useUpdateQuestionMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useUpdateQuestionMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [updateQuestionMutation, { data, loading, error }] = useUpdateQuestionMutation({
 *   variables: {
 *      id: // value for 'id'
 *      version: // value for 'version'
 *      input: // value for 'input'
 *   },
 * });
 */
export function useUpdateQuestionMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<UpdateQuestionMutation, UpdateQuestionMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<UpdateQuestionMutation, UpdateQuestionMutationVariables>(UpdateQuestionDocument, options);
      }
export type UpdateQuestionMutationHookResult = ReturnType<typeof useUpdateQuestionMutation>;
export const MoveQuestionDocument = gql`
    mutation MoveQuestion($id: ID!, $index: Int!) {
  moveQuestion(id: $id, index: $index) {
    ...Questionnaire
  }
}
    ${QuestionnaireFragmentDoc}
${BuiltQuestionFragmentDoc}
${AskedQuestionFragmentDoc}`;

/**
 * __useMoveQuestionMutation__
 *
 * To run a mutation, you first call `useMoveQuestionMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useMoveQuestionMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [moveQuestionMutation, { data, loading, error }] = useMoveQuestionMutation({
 *   variables: {
 *      id: // value for 'id'
 *      index: // value for 'index'
 *   },
 * });
 */
export function useMoveQuestionMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<MoveQuestionMutation, MoveQuestionMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<MoveQuestionMutation, MoveQuestionMutationVariables>(MoveQuestionDocument, options);
      }
export type MoveQuestionMutationHookResult = ReturnType<typeof useMoveQuestionMutation>;
export const DeleteQuestionDocument = gql`
    mutation DeleteQuestion($id: ID!) {
  deleteQuestion(id: $id) {
    ...Questionnaire
  }
}
    ${QuestionnaireFragmentDoc}
${BuiltQuestionFragmentDoc}
${AskedQuestionFragmentDoc}`;

/**
 * __useDeleteQuestionMutation__
 *
 * To run a mutation, you first call `useDeleteQuestionMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useDeleteQuestionMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [deleteQuestionMutation, { data, loading, error }] = useDeleteQuestionMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useDeleteQuestionMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<DeleteQuestionMutation, DeleteQuestionMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<DeleteQuestionMutation, DeleteQuestionMutationVariables>(DeleteQuestionDocument, options);
      }
export type DeleteQuestionMutationHookResult = ReturnType<typeof useDeleteQuestionMutation>;
export const RestoreQuestionDocument = gql`
    mutation RestoreQuestion($id: ID!) {
  restoreQuestion(id: $id) {
    ...Questionnaire
  }
}
    ${QuestionnaireFragmentDoc}
${BuiltQuestionFragmentDoc}
${AskedQuestionFragmentDoc}`;

/**
 * __useRestoreQuestionMutation__
 *
 * To run a mutation, you first call `useRestoreQuestionMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useRestoreQuestionMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [restoreQuestionMutation, { data, loading, error }] = useRestoreQuestionMutation({
 *   variables: {
 *      id: // value for 'id'
 *   },
 * });
 */
export function useRestoreQuestionMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<RestoreQuestionMutation, RestoreQuestionMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<RestoreQuestionMutation, RestoreQuestionMutationVariables>(RestoreQuestionDocument, options);
      }
export type RestoreQuestionMutationHookResult = ReturnType<typeof useRestoreQuestionMutation>;
export const AddStarterSetDocument = gql`
    mutation AddStarterSet($eventId: ID!, $set: StarterSet!) {
  addStarterSet(eventId: $eventId, set: $set) {
    ...Questionnaire
  }
}
    ${QuestionnaireFragmentDoc}
${BuiltQuestionFragmentDoc}
${AskedQuestionFragmentDoc}`;

/**
 * __useAddStarterSetMutation__
 *
 * To run a mutation, you first call `useAddStarterSetMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useAddStarterSetMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [addStarterSetMutation, { data, loading, error }] = useAddStarterSetMutation({
 *   variables: {
 *      eventId: // value for 'eventId'
 *      set: // value for 'set'
 *   },
 * });
 */
export function useAddStarterSetMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<AddStarterSetMutation, AddStarterSetMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<AddStarterSetMutation, AddStarterSetMutationVariables>(AddStarterSetDocument, options);
      }
export type AddStarterSetMutationHookResult = ReturnType<typeof useAddStarterSetMutation>;
export const SetChangesDeadlineDocument = gql`
    mutation SetChangesDeadline($id: ID!, $input: UpdateEventInput!) {
  updateEvent(id: $id, input: $input) {
    ...Questionnaire
  }
}
    ${QuestionnaireFragmentDoc}
${BuiltQuestionFragmentDoc}
${AskedQuestionFragmentDoc}`;

/**
 * __useSetChangesDeadlineMutation__
 *
 * To run a mutation, you first call `useSetChangesDeadlineMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useSetChangesDeadlineMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [setChangesDeadlineMutation, { data, loading, error }] = useSetChangesDeadlineMutation({
 *   variables: {
 *      id: // value for 'id'
 *      input: // value for 'input'
 *   },
 * });
 */
export function useSetChangesDeadlineMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<SetChangesDeadlineMutation, SetChangesDeadlineMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<SetChangesDeadlineMutation, SetChangesDeadlineMutationVariables>(SetChangesDeadlineDocument, options);
      }
export type SetChangesDeadlineMutationHookResult = ReturnType<typeof useSetChangesDeadlineMutation>;