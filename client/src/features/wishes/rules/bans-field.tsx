import { Box, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import type { FieldProps } from '../../../shared/forms/field-frame';
import { Pagination } from '../../../shared/lists/pagination';
import { useLocalSearch } from '../../../shared/lists/use-local-search';
import { FormSearch } from '../form-search';
import { Hint } from '../hint';
import { TicksField } from '../ticks-field';

const PAGE_SIZE = 12;

interface Props<Values extends FieldValues, Input> extends FieldProps<Values, Input> {
  characters: { id: string; name: string }[];
}

export function BansField<Values extends FieldValues, Input>({
  characters,
  ...field
}: Props<Values, Input>): ReactNode {
  const { shown, paging, search } = useLocalSearch(characters, ({ name }) => name, PAGE_SIZE);
  if (characters.length === 0) return null;

  return (
    <Stack>
      <TicksField {...field} options={shown.map(({ id, name }) => ({ value: id, label: name }))}>
        {characters.length > PAGE_SIZE && (
          <Box mt="2">
            <FormSearch label="Rechercher un rôle" {...search} />
          </Box>
        )}
      </TicksField>
      {shown.length === 0 && <Hint role="status">Aucun rôle ne correspond.</Hint>}
      <Pagination label={field.label} {...paging} />
    </Stack>
  );
}
