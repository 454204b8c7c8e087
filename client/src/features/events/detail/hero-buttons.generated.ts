// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
export type HeroButtonsFragment = { __typename: 'Event', id: string, coverUrl: string | null, title: string, description: string | null, visibility: Types.Visibility, viewerCan: { __typename: 'EventAbilities', edit: boolean, readStory: boolean } };

export const HeroButtonsFragmentDoc = gql`
    fragment HeroButtons on Event {
  id
  coverUrl
  viewerCan {
    edit
    readStory
  }
  ...ShareDialog
}
    `;