import { NativeSelect } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useController, type FieldValues } from 'react-hook-form';
import { FieldFrame, type FieldProps } from './field-frame';

interface Props<Values extends FieldValues, Input> extends FieldProps<Values, Input> {
  options: { value: string; label: string }[];
  disabled?: boolean;
}

export function SelectField<Values extends FieldValues, Input>({
  control,
  name,
  options,
  ...wording
}: Props<Values, Input>): ReactNode {
  const { field, fieldState } = useController({ control, name });
  return (
    <FieldFrame {...wording} error={fieldState.error}>
      <NativeSelect.Root>
        <NativeSelect.Field {...field}>
          {options.map(({ value, label }) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </NativeSelect.Field>
        <NativeSelect.Indicator />
      </NativeSelect.Root>
    </FieldFrame>
  );
}
