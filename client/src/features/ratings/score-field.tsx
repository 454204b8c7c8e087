import { Center, chakra, Flex, Text } from '@chakra-ui/react';
import { Star } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { useController, type FieldValues } from 'react-hook-form';
import type { FieldProps } from '../../shared/forms/field-frame';
import { SCORES } from './stars';

/** Native radio buttons under the stars give the keyboard and screen readers their usual behaviour. */
export function ScoreField<Values extends FieldValues, Input>({
  control,
  name,
  label,
}: FieldProps<Values, Input>): ReactNode {
  const {
    field,
    fieldState: { error },
  } = useController({ control, name });
  const errorId = useId();
  const score = Number(field.value);
  return (
    <fieldset aria-describedby={error && errorId}>
      <chakra.legend textStyle="sm" fontWeight="medium">
        {label}
      </chakra.legend>
      <Flex ms="-2" color="accent.fg">
        {SCORES.map((step) => (
          <Center key={step} pos="relative" boxSize="12">
            <Star size={32} strokeWidth={1.5} fill={step <= score ? 'currentColor' : 'none'} />
            <chakra.input
              {...field}
              ref={step === 1 ? field.ref : undefined}
              type="radio"
              aria-label={`${step} sur 5`}
              value={step}
              checked={step === score}
              pos="absolute"
              boxSize="full"
              appearance="none"
              bg="transparent"
              rounded="l2"
              cursor="pointer"
              focusVisibleRing="outside"
            />
          </Center>
        ))}
      </Flex>
      {error && (
        <Text id={errorId} role="alert" textStyle="sm" fontWeight="medium" color="fg.error">
          {error.message}
        </Text>
      )}
    </fieldset>
  );
}
