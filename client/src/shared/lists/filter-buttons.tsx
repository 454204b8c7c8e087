import { Button, Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';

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
      {options.map((option) => {
        const isChosen = option.value === value;
        return (
          <Button
            key={option.value}
            aria-pressed={isChosen}
            variant={isChosen ? 'solid' : 'outline'}
            colorPalette={isChosen ? 'accent' : 'gray'}
            px="3.5"
            rounded="full"
            onClick={() => onChange(option.value)}
          >
            {option.label}
          </Button>
        );
      })}
    </Flex>
  );
}
