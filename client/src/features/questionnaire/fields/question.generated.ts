// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
export type AskedQuestionFragment = { __typename: 'Question', id: string, version: number, kind: Types.QuestionKind, label: string, help: string | null, isRequired: boolean, isSensitive: boolean, choices: Array<string>, scaleMax: number | null, lowLabel: string | null, highLabel: string | null, conditionQuestionId: string | null, conditionValues: Array<string> };

export const AskedQuestionFragmentDoc = gql`
    fragment AskedQuestion on Question {
  id
  version
  kind
  label
  help
  isRequired
  isSensitive
  choices
  scaleMax
  lowLabel
  highLabel
  conditionQuestionId
  conditionValues
}
    `;