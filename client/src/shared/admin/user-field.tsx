import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import type { UserFilter } from '../api/schema.generated';
import type { FieldProps } from '../forms/field-frame';
import { SearchField } from './search-field';
import { useUserChoicesQuery } from './user-field.generated';

export function UserField<Values extends FieldValues, Input>({
  filter,
  ...props
}: FieldProps<Values, Input> & { filter?: UserFilter }): ReactNode {
  function useSearch(search: string): ReturnType<typeof useUserChoicesQuery> {
    return useUserChoicesQuery({ variables: { filter: { ...filter, search } }, skip: search === '' });
  }
  return (
    <SearchField
      {...props}
      placeholder="Nom, adresse ou pseudo…"
      useSearch={useSearch}
      matchesOf={({ managedUsers: { items, total } }) => ({
        total,
        matches: items.map(({ id, user }) => ({ id, name: user.displayName, detail: user.email })),
      })}
    />
  );
}
