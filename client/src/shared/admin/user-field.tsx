import type { TypedDocumentNode } from '@apollo/client';
import { skipToken, useQuery } from '@apollo/client/react';
import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import type { UserFilter } from '../api/schema.generated';
import type { FieldProps } from '../forms/field-frame';
import { SearchField, type SearchResult } from './search-field';
import {
  UserChoicesDocument,
  type UserChoicesQuery,
  type UserChoicesQueryVariables,
} from './user-field.generated';
import { USER_KINDS } from './wording';

const choices: TypedDocumentNode<UserChoicesQuery, UserChoicesQueryVariables> = UserChoicesDocument;

export function UserField<Values extends FieldValues, Input>({
  filter,
  exceptId,
  ...props
}: FieldProps<Values, Input> & { filter?: UserFilter; exceptId?: string }): ReactNode {
  function useSearch(search: string): SearchResult<UserChoicesQuery> {
    return useQuery(choices, search === '' ? skipToken : { variables: { filter: { ...filter, search } } });
  }
  return (
    <SearchField
      {...props}
      placeholder="Nom, adresse ou pseudo…"
      useSearch={useSearch}
      matchesOf={({ managedUsers: { items, total } }) => {
        const matches = items
          .filter(({ id }) => id !== exceptId)
          .map(({ id, kind, user }) => ({
            id,
            name: user.displayName,
            detail: user.email ?? USER_KINDS[kind],
          }));
        return { matches, total: total - items.length + matches.length };
      }}
    />
  );
}
