import { chakra, SimpleGrid, Text } from '@chakra-ui/react';
import { useId, type ReactNode } from 'react';

interface Props<Value> {
  label: string;
  options: Record<Value & string, { label: string; hint: string }>;
  /** None is checked until there is one. */
  value: Value | null | undefined;
  onChange: (value: Value) => void;
}

/** A choice among a few options, each of which needs a sentence. */
export function RadioCards<Value extends string>({
  label,
  options,
  value,
  onChange,
}: Props<Value>): ReactNode {
  const name = useId();
  return (
    <fieldset>
      <chakra.legend mb="1.5" textStyle="sm" fontWeight="medium">
        {label}
      </chakra.legend>
      <SimpleGrid columns={{ base: 1, lg: Math.min(3, Object.keys(options).length) }} gap="2">
        {(Object.keys(options) as Value[]).map((option) => (
          <chakra.label
            key={option}
            display="flex"
            gap="3"
            p="3"
            borderWidth="1px"
            borderColor={option === value ? 'accent.fg' : 'gray.border'}
            bg={option === value ? 'accent.subtle' : undefined}
            rounded="l2"
            textStyle="sm"
            cursor="pointer"
          >
            <chakra.input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => onChange(option)}
              boxSize="6"
              flexShrink="0"
              accentColor="accent.solid"
              focusVisibleRing="outside"
            />
            <Text as="span" color="fg.muted" pt="0.5">
              <Text as="span" display="block" color="fg" fontWeight="medium">
                {options[option].label}
              </Text>
              {options[option].hint}
            </Text>
          </chakra.label>
        ))}
      </SimpleGrid>
    </fieldset>
  );
}
