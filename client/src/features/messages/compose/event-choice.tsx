import { Stack } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { useWatch, type FieldValues } from 'react-hook-form';
import { QueryResult } from '../../../shared/feedback/query-result';
import type { FieldProps } from '../../../shared/forms/field-frame';
import { SelectField } from '../../../shared/forms/select-field';
import { useLastKnown } from '../../../shared/items/use-last-known';
import { SearchBox } from '../../../shared/lists/search-box';
import { useDebounced } from '../../../shared/lists/use-debounced';
import { useAddressableEventsQuery } from './audience.generated';

export function EventChoice<Values extends FieldValues, Input>(field: FieldProps<Values, Input>): ReactNode {
  const [search, setSearch] = useState('');
  const query = useAddressableEventsQuery({ variables: { search: useDebounced(search) } });
  const chosenId: unknown = useWatch({ control: field.control, name: field.name });
  const { upcoming, past } = query.data ?? query.previousData ?? {};
  const found = [...(upcoming?.items ?? []), ...(past?.items ?? [])];
  // The one that is chosen stays in the list, whatever is searched for next.
  const chosen = useLastKnown(found.find(({ id }) => id === chosenId));
  const events = chosen && !found.some(({ id }) => id === chosen.id) ? [chosen, ...found] : found;
  return (
    <Stack gap="3" onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}>
      <SearchBox label="Chercher un événement" value={search} onChange={setSearch} />
      <QueryResult query={query}>
        {() => (
          <SelectField
            {...field}
            options={[
              { value: '', label: events.length > 0 ? 'Choisir…' : 'Aucun événement trouvé' },
              ...events.map(({ id, title }) => ({ value: id, label: title })),
            ]}
          />
        )}
      </QueryResult>
    </Stack>
  );
}
