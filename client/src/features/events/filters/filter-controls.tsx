import { Input, NativeSelect, type InputProps } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { FieldFrame } from '../../../shared/forms/field-frame';
import { useTypedValue } from '../../../shared/lists/use-typed-value';

interface ControlProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

type InputControlProps = ControlProps &
  Pick<InputProps, 'type' | 'inputMode' | 'placeholder'> & { error?: string };

export function FilterInput({ label, value, onChange, error, ...input }: InputControlProps): ReactNode {
  const binding = useTypedValue(value, onChange);
  return (
    <FieldFrame label={label} error={error ? { type: 'validate', message: error } : undefined}>
      <Input autoComplete="off" px="3" {...input} {...binding} />
    </FieldFrame>
  );
}

type SelectControlProps = ControlProps & { anyLabel: string; options: { value: string; label: string }[] };

export function FilterSelect({ label, value, onChange, anyLabel, options }: SelectControlProps): ReactNode {
  return (
    <FieldFrame label={label}>
      <NativeSelect.Root>
        <NativeSelect.Field ps="3" value={value} onChange={({ target }) => onChange(target.value)}>
          {[{ value: '', label: anyLabel }, ...options].map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </NativeSelect.Field>
        <NativeSelect.Indicator />
      </NativeSelect.Root>
    </FieldFrame>
  );
}
