import type { TypedDocumentNode } from '@apollo/client';
import { skipToken, useFragment, useQuery } from '@apollo/client/react';
import type { ReactNode } from 'react';
import { useController, type FieldValues } from 'react-hook-form';
import { USER_KINDS } from '../admin/wording';
import type { UserFilter } from '../api/schema.generated';
import type { FieldProps } from '../forms/field-frame';
import { useMay } from '../session/use-viewer';
import {
  PickedUserFragmentDoc,
  PickedUserNameDocument,
  UserChoicesDocument,
  type PickedUserFragment,
  type UserChoicesQuery,
  type UserChoicesQueryVariables,
} from './pickers.generated';
import { SearchField, type SearchResult } from './search-field';

const choices: TypedDocumentNode<UserChoicesQuery, UserChoicesQueryVariables> = UserChoicesDocument;
const fragment: TypedDocumentNode<PickedUserFragment> = PickedUserFragmentDoc;

/** Whoever may not search accounts can only clear it. */
export function PersonPicker<Values extends FieldValues, Input>({
  filter,
  exceptId,
  ...props
}: FieldProps<Values, Input> & { filter?: UserFilter; exceptId?: string }): ReactNode {
  const { field } = useController({ control: props.control, name: props.name });
  const id: string = field.value;
  const maySearch = useMay()('users.read');
  const { data, complete } = useFragment({ fragment, from: { __typename: 'User', id } });
  // Brings the name into the cache.
  useQuery(PickedUserNameDocument, id && maySearch && !complete ? { variables: { id } } : skipToken);

  function useSearch(search: string): SearchResult<UserChoicesQuery> {
    return useQuery(choices, search === '' ? skipToken : { variables: { filter: { ...filter, search } } });
  }

  if (!id && !maySearch) return null;
  return (
    <SearchField
      {...props}
      placeholder="Nom, adresse ou pseudo…"
      givenName={data.displayName ?? 'Une personne'}
      useSearch={useSearch}
      matchesOf={({ managedUsers: { items, total } }) => {
        const matches = items
          .filter((item) => item.id !== exceptId)
          .map((item) => ({
            id: item.id,
            name: item.user.displayName,
            detail: item.user.email ?? USER_KINDS[item.kind],
          }));
        return { matches, total: total - items.length + matches.length };
      }}
    />
  );
}
