import { Field, Flex, Input, SimpleGrid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { FilterButtons } from '../../shared/lists/filter-buttons';
import { useTypedValue } from '../../shared/lists/use-typed-value';
import { isDay } from '../../shared/url/is-day';
import { listPresets, usePeriod, type Period } from './use-period';

const keyOf = ({ from, to }: Period): string => `${from}/${to}`;

export function PeriodPicker(): ReactNode {
  const [period, setPeriod] = usePeriod();
  const presets = listPresets();
  return (
    <Flex
      direction={{ base: 'column', lg: 'row' }}
      gap="4"
      justify="space-between"
      lg={{ alignItems: 'end' }}
    >
      <FilterButtons
        label="Période"
        options={presets.map((preset) => ({ value: keyOf(preset), label: preset.label }))}
        value={keyOf(period)}
        onChange={(key) => setPeriod(presets.find((preset) => keyOf(preset) === key) ?? period)}
      />
      <SimpleGrid columns={2} gap="3">
        <Bound name="from" label="Du" />
        <Bound name="to" label="Au" />
      </SimpleGrid>
    </Flex>
  );
}

function Bound({ name, label }: { name: keyof Period; label: string }): ReactNode {
  const [period, setPeriod] = usePeriod();
  const typed = useTypedValue(period[name], (day) => {
    if (isDay(day)) setPeriod({ ...period, [name]: day }, { replace: true });
  });
  return (
    <Field.Root>
      <Field.Label>{label}</Field.Label>
      <Input type="date" {...typed} />
    </Field.Root>
  );
}
