import { Box } from '@chakra-ui/react';
import { useEffect, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import type { FieldProps } from '../forms/field-frame';
import { useUrlParameters } from '../url/use-url-state';

const ID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

/** Reads an `IdFilter` from the address. What is not an id counts as none. */
export function useUrlId(name: string): string | undefined {
  const [params] = useUrlParameters();
  return ID.exec(params.get(name) ?? '')?.[0];
}

interface Props {
  /** Of its parameter in the address. */
  name: string;
  label: string;
  picker: (props: FieldProps<{ id: string }, { id: string }>) => ReactNode;
}

/** Keeps a picker's choice in the address. */
export function IdFilter({ name, label, picker: Picker }: Props): ReactNode {
  const [, update] = useUrlParameters();
  const id = useUrlId(name) ?? '';
  const { control, subscribe } = useForm({ values: { id } });
  useEffect(() =>
    subscribe({
      formState: { values: true },
      callback({ values, type }) {
        if (type === 'change') update({ [name]: values.id });
      },
    }),
  );
  return (
    <Box gridColumn="span 2" alignSelf="start" minW="0">
      <Picker control={control} name="id" label={label} />
    </Box>
  );
}
