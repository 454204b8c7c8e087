import type { TypedDocumentNode } from '@apollo/client';
import { skipToken, useFragment, useQuery } from '@apollo/client/react';
import { useState, type ReactNode } from 'react';
import { useController, type FieldValues } from 'react-hook-form';
import { UserField } from '../admin/user-field';
import type { FieldProps } from '../forms/field-frame';
import { useMay } from '../session/use-viewer';
import { Picked } from './picked';
import { PickedUserFragmentDoc, PickedUserNameDocument, type PickedUserFragment } from './pickers.generated';

const fragment: TypedDocumentNode<PickedUserFragment> = PickedUserFragmentDoc;

/** An optional `UserField` that can start from an id. Whoever may not search accounts can only clear it. */
export function PersonPicker<Values extends FieldValues, Input>(props: FieldProps<Values, Input>): ReactNode {
  const { field } = useController({ control: props.control, name: props.name });
  const id: string = field.value;
  const [firstId] = useState(id);
  const maySearch = useMay()('users.read');
  const { data } = useFragment({ fragment, from: { __typename: 'User', id } });
  // Brings the name into the cache.
  useQuery(
    PickedUserNameDocument,
    id && maySearch ? { variables: { id }, fetchPolicy: 'cache-first' } : skipToken,
  );

  if (!id) return maySearch && <UserField {...props} />;
  return (
    <Picked
      label={props.label}
      name={data.displayName ?? 'Une personne'}
      takesFocus={id !== firstId}
      onClear={() => field.onChange('')}
    />
  );
}
