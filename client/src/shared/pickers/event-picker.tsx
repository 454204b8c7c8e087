import { useState, type ReactNode } from 'react';
import { useController, type FieldValues } from 'react-hook-form';
import { SearchField } from '../admin/search-field';
import { formatEventDay } from '../format/dates';
import type { FieldProps } from '../forms/field-frame';
import { useMay } from '../session/use-viewer';
import { Picked } from './picked';
import { useEventChoicesQuery, usePickedEventTitleQuery } from './pickers.generated';

/** A moderator searches every event, another admin the listed ones. */
function useSearch(search: string): ReturnType<typeof useEventChoicesQuery> {
  const seesAll = useMay()('events.moderate');
  return useEventChoicesQuery({ variables: { search, seesAll }, skip: search === '' });
}

export function EventPicker<Values extends FieldValues, Input>(props: FieldProps<Values, Input>): ReactNode {
  const { field } = useController({ control: props.control, name: props.name });
  const id: string = field.value;
  const [firstId] = useState(id);
  const { data } = usePickedEventTitleQuery({ variables: { id }, skip: !id });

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
