import { chakra, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useController, type FieldValues } from 'react-hook-form';
import type { FieldProps } from './field-frame';

export function CheckboxField<Values extends FieldValues, Input>({
  control,
  name,
  label,
  hint,
}: FieldProps<Values, Input>): ReactNode {
  const { field, fieldState } = useController({ control, name });
  const { value, ...binding } = field;
  return (
    <chakra.label display="flex" alignItems="center" gap="3" minH="11" textStyle="sm" cursor="pointer">
      <chakra.input
        {...binding}
        type="checkbox"
        checked={value}
        boxSize="6"
        flexShrink="0"
        accentColor="accent.solid"
        focusVisibleRing="outside"
      />
      <span>
        <Text as="span" display="block" fontWeight="medium">
          {label}
        </Text>
        <Text as="span" color={fieldState.error ? 'fg.error' : 'fg.muted'}>
          {fieldState.error?.message ?? hint}
        </Text>
      </span>
    </chakra.label>
  );
}
