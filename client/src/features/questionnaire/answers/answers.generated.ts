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
export type AnswersQueryVariables = Exact<{
  id: string;
  asTeam: boolean;
}>;


export type AnswersQuery = { registration: { __typename: 'Registration', status: Types.RegistrationStatus, id: string, awaitsAnswers: boolean, viewerCan: { __typename: 'RegistrationAbilities', answer: boolean }, event: { __typename: 'Event', id: string, timeZone: string, endsAt: string | null, changesDeadline: string | null, sensitiveRetentionDays: number, viewerCan: { __typename: 'EventAbilities', manageRegistrations: boolean, readHealth: boolean }, questions?: Array<{ __typename: 'Question', id: string, version: number, kind: Types.QuestionKind, label: string, help: string | null, isRequired: boolean, isSensitive: boolean, choices: Array<string>, scaleMax: number | null, lowLabel: string | null, highLabel: string | null, conditionQuestionId: string | null, conditionValues: Array<string> }> | null, retiredQuestions?: Array<{ __typename: 'Question', id: string, version: number, kind: Types.QuestionKind, label: string, help: string | null, isRequired: boolean, isSensitive: boolean, choices: Array<string>, scaleMax: number | null, lowLabel: string | null, highLabel: string | null, conditionQuestionId: string | null, conditionValues: Array<string> }> | null } | null, questions: Array<{ __typename: 'Question', id: string, version: number, kind: Types.QuestionKind, label: string, help: string | null, isRequired: boolean, isSensitive: boolean, choices: Array<string>, scaleMax: number | null, lowLabel: string | null, highLabel: string | null, conditionQuestionId: string | null, conditionValues: Array<string> }> | null, answers: Array<{ __typename: 'Answer', questionId: string, values: Array<string>, text: string, askedAs: string | null }> | null, missing: Array<{ __typename: 'Missing', kind: Types.MissingKind, label: string }> } | null };

export type AnsweredRegistrationFragment = { __typename: 'Registration', status: Types.RegistrationStatus, id: string, awaitsAnswers: boolean, viewerCan: { __typename: 'RegistrationAbilities', answer: boolean }, event: { __typename: 'Event', id: string, timeZone: string, endsAt: string | null, changesDeadline: string | null, sensitiveRetentionDays: number, viewerCan: { __typename: 'EventAbilities', manageRegistrations: boolean, readHealth: boolean }, questions?: Array<{ __typename: 'Question', id: string, version: number, kind: Types.QuestionKind, label: string, help: string | null, isRequired: boolean, isSensitive: boolean, choices: Array<string>, scaleMax: number | null, lowLabel: string | null, highLabel: string | null, conditionQuestionId: string | null, conditionValues: Array<string> }> | null, retiredQuestions?: Array<{ __typename: 'Question', id: string, version: number, kind: Types.QuestionKind, label: string, help: string | null, isRequired: boolean, isSensitive: boolean, choices: Array<string>, scaleMax: number | null, lowLabel: string | null, highLabel: string | null, conditionQuestionId: string | null, conditionValues: Array<string> }> | null } | null, questions: Array<{ __typename: 'Question', id: string, version: number, kind: Types.QuestionKind, label: string, help: string | null, isRequired: boolean, isSensitive: boolean, choices: Array<string>, scaleMax: number | null, lowLabel: string | null, highLabel: string | null, conditionQuestionId: string | null, conditionValues: Array<string> }> | null, answers: Array<{ __typename: 'Answer', questionId: string, values: Array<string>, text: string, askedAs: string | null }> | null, missing: Array<{ __typename: 'Missing', kind: Types.MissingKind, label: string }> };

export type GivenAnswersFragment = { __typename: 'Registration', id: string, awaitsAnswers: boolean, questions: Array<{ __typename: 'Question', id: string, version: number, kind: Types.QuestionKind, label: string, help: string | null, isRequired: boolean, isSensitive: boolean, choices: Array<string>, scaleMax: number | null, lowLabel: string | null, highLabel: string | null, conditionQuestionId: string | null, conditionValues: Array<string> }> | null, answers: Array<{ __typename: 'Answer', questionId: string, values: Array<string>, text: string, askedAs: string | null }> | null, missing: Array<{ __typename: 'Missing', kind: Types.MissingKind, label: string }> };

export type GivenAnswerFragment = { __typename: 'Answer', questionId: string, values: Array<string>, text: string, askedAs: string | null };

export type SaveAnswersMutationVariables = Exact<{
  id: string;
  answers: Array<Types.AnswerInput> | Types.AnswerInput;
}>;


export type SaveAnswersMutation = { saveAnswers: { __typename: 'Registration', id: string, awaitsAnswers: boolean, questions: Array<{ __typename: 'Question', id: string, version: number, kind: Types.QuestionKind, label: string, help: string | null, isRequired: boolean, isSensitive: boolean, choices: Array<string>, scaleMax: number | null, lowLabel: string | null, highLabel: string | null, conditionQuestionId: string | null, conditionValues: Array<string> }> | null, answers: Array<{ __typename: 'Answer', questionId: string, values: Array<string>, text: string, askedAs: string | null }> | null, missing: Array<{ __typename: 'Missing', kind: Types.MissingKind, label: string }> } };

export const GivenAnswerFragmentDoc = gql`
    fragment GivenAnswer on Answer {
  questionId
  values
  text
  askedAs
}
    `;
export const GivenAnswersFragmentDoc = gql`
    fragment GivenAnswers on Registration {
  id
  awaitsAnswers
  questions {
    ...AskedQuestion
  }
  answers {
    ...GivenAnswer
  }
  missing {
    kind
    label
  }
}
    `;
export const AnsweredRegistrationFragmentDoc = gql`
    fragment AnsweredRegistration on Registration {
  ...GivenAnswers
  status
  viewerCan {
    answer
  }
  event {
    id
    timeZone
    endsAt
    changesDeadline
    sensitiveRetentionDays
    viewerCan {
      manageRegistrations
      readHealth
    }
    questions @include(if: $asTeam) {
      ...AskedQuestion
    }
    retiredQuestions @include(if: $asTeam) {
      ...AskedQuestion
    }
  }
}
    `;
export const AnswersDocument = gql`
    query Answers($id: ID!, $asTeam: Boolean!) {
  registration(id: $id) {
    ...AnsweredRegistration
  }
}
    ${AnsweredRegistrationFragmentDoc}
${GivenAnswersFragmentDoc}
${AskedQuestionFragmentDoc}
${GivenAnswerFragmentDoc}`;

/**
 * __useAnswersQuery__
 *
 * To run a query within a React component, call `useAnswersQuery` and pass it any options that fit your needs.
 * When your component renders, `useAnswersQuery` returns an object from Apollo Client that contains loading, error, and data properties
 * you can use to render your UI.
 *
 * @param baseOptions options that will be passed into the query, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options;
 *
 * @example
 * const { data, loading, error } = useAnswersQuery({
 *   variables: {
 *      id: // value for 'id'
 *      asTeam: // value for 'asTeam'
 *   },
 * });
 */
export function useAnswersQuery(baseOptions: ApolloReactHooks.QueryHookOptions<AnswersQuery, AnswersQueryVariables> & ({ variables: AnswersQueryVariables; skip?: boolean; } | { skip: boolean; }) ) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useQuery<AnswersQuery, AnswersQueryVariables>(AnswersDocument, options);
      }
export function useAnswersLazyQuery(baseOptions?: ApolloReactHooks.LazyQueryHookOptions<AnswersQuery, AnswersQueryVariables>) {
          const options = {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useLazyQuery<AnswersQuery, AnswersQueryVariables>(AnswersDocument, options);
        }
// @ts-ignore
export function useAnswersSuspenseQuery(baseOptions?: ApolloReactHooks.SuspenseQueryHookOptions<AnswersQuery, AnswersQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<AnswersQuery, AnswersQueryVariables>;
export function useAnswersSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<AnswersQuery, AnswersQueryVariables>): ApolloReactHooks.UseSuspenseQueryResult<AnswersQuery | undefined, AnswersQueryVariables>;
export function useAnswersSuspenseQuery(baseOptions?: ApolloReactHooks.SkipToken | ApolloReactHooks.SuspenseQueryHookOptions<AnswersQuery, AnswersQueryVariables>) {
          const options = baseOptions === ApolloReactHooks.skipToken ? baseOptions : {...defaultOptions, ...baseOptions}
          return ApolloReactHooks.useSuspenseQuery<AnswersQuery, AnswersQueryVariables>(AnswersDocument, options);
        }
export type AnswersQueryHookResult = ReturnType<typeof useAnswersQuery>;
export type AnswersLazyQueryHookResult = ReturnType<typeof useAnswersLazyQuery>;
export type AnswersSuspenseQueryHookResult = ReturnType<typeof useAnswersSuspenseQuery>;
export const SaveAnswersDocument = gql`
    mutation SaveAnswers($id: ID!, $answers: [AnswerInput!]!) {
  saveAnswers(registrationId: $id, answers: $answers) {
    ...GivenAnswers
  }
}
    ${GivenAnswersFragmentDoc}
${AskedQuestionFragmentDoc}
${GivenAnswerFragmentDoc}`;

/**
 * __useSaveAnswersMutation__
 *
 * To run a mutation, you first call `useSaveAnswersMutation` within a React component and pass it any options that fit your needs.
 * When your component renders, `useSaveAnswersMutation` returns a tuple that includes:
 * - A mutate function that you can call at any time to execute the mutation
 * - An object with fields that represent the current status of the mutation's execution
 *
 * @param baseOptions options that will be passed into the mutation, supported options are listed on: https://www.apollographql.com/docs/react/api/react-hooks/#options-2;
 *
 * @example
 * const [saveAnswersMutation, { data, loading, error }] = useSaveAnswersMutation({
 *   variables: {
 *      id: // value for 'id'
 *      answers: // value for 'answers'
 *   },
 * });
 */
export function useSaveAnswersMutation(baseOptions?: ApolloReactHooks.MutationHookOptions<SaveAnswersMutation, SaveAnswersMutationVariables>) {
        const options = {...defaultOptions, ...baseOptions}
        return ApolloReactHooks.useMutation<SaveAnswersMutation, SaveAnswersMutationVariables>(SaveAnswersDocument, options);
      }
export type SaveAnswersMutationHookResult = ReturnType<typeof useSaveAnswersMutation>;