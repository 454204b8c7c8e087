import { NativeSelect } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { FieldFrame } from './field-frame';

interface Props {
  label: string;
  hint?: string;
  options: { value: string; label: string }[];
  value: string;
  onChange: (value: string) => void;
}

/** A list that acts as soon as it changes, outside any form. */
export function Choice({ options, value, onChange, ...wording }: Props): ReactNode {
  return (
    <FieldFrame {...wording}>
      <NativeSelect.Root>
        <NativeSelect.Field value={value} onChange={({ target }) => onChange(target.value)} truncate>
          {options.map((option) => (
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
