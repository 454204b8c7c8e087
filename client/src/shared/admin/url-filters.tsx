import { Field, Input, NativeSelect } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useTypedValue } from '../lists/use-typed-value';
import { isDay } from '../url/is-day';
import { useUrlParameters } from '../url/use-url-state';

/** Reads the filters below from the address. A value that is not one of theirs counts as none. */
export function useUrlFilters(): {
  choice: <Value extends string>(name: string, options: Partial<Record<Value, unknown>>) => Value | undefined;
  day: (name: string) => string | undefined;
} {
  const [params] = useUrlParameters();
  return {
    choice: <Value extends string>(name: string, options: Partial<Record<Value, unknown>>) =>
      (Object.keys(options) as Value[]).find((value) => value === params.get(name)),
    day: (name) => params.getAll(name).find(isDay),
  };
}

interface FilterProps {
  /** Of its parameter in the address. */
  name: string;
  label: string;
}

export function SelectFilter({
  name,
  label,
  options,
  none = 'Tous',
}: FilterProps & { options: Record<string, string | { label: string }>; none?: string }): ReactNode {
  const [, update] = useUrlParameters();
  return (
    <Field.Root minW="0">
      <Field.Label>{label}</Field.Label>
      <NativeSelect.Root>
        <NativeSelect.Field
          value={useUrlFilters().choice(name, options) ?? ''}
          onChange={({ target }) => update({ [name]: target.value })}
        >
          <option value="">{none}</option>
          {Object.entries(options).map(([value, text]) => (
            <option key={value} value={value}>
              {typeof text === 'string' ? text : text.label}
            </option>
          ))}
        </NativeSelect.Field>
        <NativeSelect.Indicator />
      </NativeSelect.Root>
    </Field.Root>
  );
}

export function DayFilter({ name, label }: FilterProps): ReactNode {
  const [params, update] = useUrlParameters();
  const typed = useTypedValue(params.get(name) ?? '', (day) => update({ [name]: day }, { replace: true }));
  return (
    <Field.Root minW="0">
      <Field.Label>{label}</Field.Label>
      <Input type="date" px="2" {...typed} />
    </Field.Root>
  );
}
