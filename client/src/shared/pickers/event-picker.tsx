import type { TypedDocumentNode } from '@apollo/client';
import { skipToken, useQuery } from '@apollo/client/react';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { useController, type FieldValues } from 'react-hook-form';
import { SearchField } from '../admin/search-field';
import type { QueryResult } from '../feedback/query-result';
import { formatEventDay } from '../format/dates';
import type { FieldProps } from '../forms/field-frame';
import { useMay } from '../session/use-viewer';
import { Picked } from './picked';
import {
  EventChoicesDocument,
  PickedEventTitleDocument,
  type EventChoicesQuery,
  type EventChoicesQueryVariables,
  type PickedEventTitleQuery,
  type PickedEventTitleQueryVariables,
} from './pickers.generated';

const choices: TypedDocumentNode<EventChoicesQuery, EventChoicesQueryVariables> = EventChoicesDocument;
const picked: TypedDocumentNode<PickedEventTitleQuery, PickedEventTitleQueryVariables> =
  PickedEventTitleDocument;

/** A moderator searches every event, another admin the listed ones. */
function useSearch(search: string): ComponentProps<typeof QueryResult<EventChoicesQuery>>['query'] {
  const seesAll = useMay()('events.moderate');
  return useQuery(choices, search ? { variables: { search, seesAll } } : skipToken);
}

export function EventPicker<Values extends FieldValues, Input>(props: FieldProps<Values, Input>): ReactNode {
  const { field } = useController({ control: props.control, name: props.name });
  const id: string = field.value;
  const [firstId] = useState(id);
  const { data } = useQuery(picked, id ? { variables: { id } } : skipToken);

  if (id) {
    const title = data?.event?.title ?? 'Un événement';
    return (
      <Picked
        label={props.label}
        name={title}
        takesFocus={id !== firstId}
        onClear={() => field.onChange('')}
      />
    );
  }
  return (
    <SearchField
      {...props}
      placeholder="Titre ou lieu…"
      useSearch={useSearch}
      matchesOf={({ moderatedEvents, events }) => {
        const { items = [], total = 0 } = moderatedEvents ?? events ?? {};
        return {
          total,
          matches: items.map((event) => ({ id: event.id, name: event.title, detail: formatEventDay(event) })),
        };
      }}
    />
  );
}
