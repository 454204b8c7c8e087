import type { TypedDocumentNode } from '@apollo/client';
import { skipToken, useQuery } from '@apollo/client/react';
import type { ReactNode } from 'react';
import { useController, type FieldValues } from 'react-hook-form';
import { formatEventDay } from '../format/dates';
import type { FieldProps } from '../forms/field-frame';
import { useMay } from '../session/use-viewer';
import {
  EventChoicesDocument,
  PickedEventTitleDocument,
  type EventChoicesQuery,
  type EventChoicesQueryVariables,
  type PickedEventTitleQuery,
  type PickedEventTitleQueryVariables,
} from './pickers.generated';
import { SearchField, type SearchResult } from './search-field';

const choices: TypedDocumentNode<EventChoicesQuery, EventChoicesQueryVariables> = EventChoicesDocument;
const picked: TypedDocumentNode<PickedEventTitleQuery, PickedEventTitleQueryVariables> =
  PickedEventTitleDocument;

/** A moderator searches every event, another admin the listed ones. */
function useSearch(search: string): SearchResult<EventChoicesQuery> {
  const seesAll = useMay()('events.moderate');
  return useQuery(choices, search ? { variables: { search, seesAll } } : skipToken);
}

export function EventPicker<Values extends FieldValues, Input>(props: FieldProps<Values, Input>): ReactNode {
  const { field } = useController({ control: props.control, name: props.name });
  const id: string = field.value;
  const { data } = useQuery(picked, id ? { variables: { id } } : skipToken);

  return (
    <SearchField
      {...props}
      placeholder="Titre ou lieu…"
      givenName={data?.event?.title ?? 'Un événement'}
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
