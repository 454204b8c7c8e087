// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
export type FirstStepsFragment = { __typename: 'Event', id: string, viewerCan: { __typename: 'EventAbilities', writeStory: boolean, manageRegistrations: boolean } };

export const FirstStepsFragmentDoc = gql`
    fragment FirstSteps on Event {
  id
  viewerCan {
    writeStory
    manageRegistrations
  }
}
    `;