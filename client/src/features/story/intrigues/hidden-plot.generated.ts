// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from '@apollo/client';
export type HiddenPlotFragment = { __typename: 'Event', id: string, myRegistration: { __typename: 'Registration', id: string, sheets: Array<{ __typename: 'Sheet', id: string }> | null } | null };

export const HiddenPlotFragmentDoc = gql`
    fragment HiddenPlot on Event {
  id
  myRegistration {
    id
    sheets {
      id
    }
  }
}
    `;