import { Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { FilterChip } from './filter-chip';

interface Props<Value> {
  label: string;
  options: { value: Value; label: string }[];
  value: Value;
  onChange: (value: Value) => void;
}

export function FilterButtons<Value extends string>({
  label,
  options,
  value,
  onChange,
}: Props<Value>): ReactNode {
  return (
    <Flex
      role="group"
      aria-label={label}
      gap="2"
      m="-1"
      p="1"
      flexShrink="0"
      overflowX="auto"
      md={{ flexWrap: 'wrap' }}
    >
      {options.map((option) => (
        <FilterChip
          key={option.value}
          isChosen={option.value === value}
          onClick={() => onChange(option.value)}
        >
          {option.label}
        </FilterChip>
      ))}
    </Flex>
  );
}
