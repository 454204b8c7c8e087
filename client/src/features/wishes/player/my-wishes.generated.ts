// @ts-nocheck
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../shared/api/schema.generated';

import { gql } from '@apollo/client';
export type MyWishesFragment = { __typename: 'Event', id: string, title: string, timeZone: string, myRegistration: { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, firstName: string }, wishes: { __typename: 'Wishes', offeredThemes: Array<string>, refusal: string | null, id: string, version: number, updatedAt: string | null, genders: Array<Types.Gender>, themes: Array<string>, friends: Array<string>, avoided: Array<string>, choices: Array<{ __typename: 'WishTarget', id: string, name: string, isFaction: boolean }>, refusals: Array<{ __typename: 'WishTarget', id: string, name: string, isFaction: boolean }> } | null } | null, childRegistrations: Array<{ __typename: 'Registration', id: string, user: { __typename: 'User', id: string, firstName: string }, wishes: { __typename: 'Wishes', offeredThemes: Array<string>, refusal: string | null, id: string, version: number, updatedAt: string | null, genders: Array<Types.Gender>, themes: Array<string>, friends: Array<string>, avoided: Array<string>, choices: Array<{ __typename: 'WishTarget', id: string, name: string, isFaction: boolean }>, refusals: Array<{ __typename: 'WishTarget', id: string, name: string, isFaction: boolean }> } | null }>, characters: Array<{ __typename: 'Character', id: string, name: string, description: string | null, portraitId: string | null, isPublic: boolean }>, factions: Array<{ __typename: 'Faction', id: string, name: string, description: string | null, isPublic: boolean, members: Array<{ __typename: 'Membership', isSecret: boolean, character: { __typename: 'Character', id: string, name: string } }> }> };

export type WisherFragment = { __typename: 'Registration', id: string, user: { __typename: 'User', id: string, firstName: string }, wishes: { __typename: 'Wishes', offeredThemes: Array<string>, refusal: string | null, id: string, version: number, updatedAt: string | null, genders: Array<Types.Gender>, themes: Array<string>, friends: Array<string>, avoided: Array<string>, choices: Array<{ __typename: 'WishTarget', id: string, name: string, isFaction: boolean }>, refusals: Array<{ __typename: 'WishTarget', id: string, name: string, isFaction: boolean }> } | null };

export type OwnWishesFragment = { __typename: 'Wishes', offeredThemes: Array<string>, refusal: string | null, id: string, version: number, updatedAt: string | null, genders: Array<Types.Gender>, themes: Array<string>, friends: Array<string>, avoided: Array<string>, choices: Array<{ __typename: 'WishTarget', id: string, name: string, isFaction: boolean }>, refusals: Array<{ __typename: 'WishTarget', id: string, name: string, isFaction: boolean }> };

export const OwnWishesFragmentDoc = gql`
    fragment OwnWishes on Wishes {
  ...GivenWishes
  offeredThemes
  refusal
}
    `;
export const WisherFragmentDoc = gql`
    fragment Wisher on Registration {
  id
  user {
    id
    firstName
  }
  wishes {
    ...OwnWishes
  }
}
    `;
export const MyWishesFragmentDoc = gql`
    fragment MyWishes on Event {
  id
  title
  timeZone
  ...WishCatalogue
  myRegistration {
    ...Wisher
  }
  childRegistrations {
    ...Wisher
  }
}
    `;