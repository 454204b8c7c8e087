import { chakra, Grid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useController, type FieldValues } from 'react-hook-form';
import { CheckBox } from '../../shared/forms/check-box';
import type { FieldProps } from '../../shared/forms/field-frame';
import { Hint } from './hint';
import { toggle } from './toggle';

interface Props<Values extends FieldValues, Input> extends FieldProps<Values, Input> {
  options: { value: string; label: string }[];
  /** Shown above the boxes. */
  children?: ReactNode;
}

/** Holds the ticked values sorted, so that the order of the clicks is no change. */
export function TicksField<Values extends FieldValues, Input>({
  control,
  name,
  label,
  hint,
  options,
  children,
}: Props<Values, Input>): ReactNode {
  const { field } = useController({ control, name });
  const ticked: string[] = field.value;

  return (
    <chakra.fieldset minW="0">
      <chakra.legend textStyle="sm" fontWeight="medium">
        {label}
      </chakra.legend>
      {hint && <Hint>{hint}</Hint>}
      {children}
      <Grid templateColumns="repeat(auto-fill, minmax(12rem, 1fr))" mx="-2.5" mt="1" textStyle="sm">
        {options.map((option) => (
          <CheckBox
            key={option.value}
            checked={ticked.includes(option.value)}
            onChange={() => field.onChange(toggle(ticked, option.value).sort())}
          >
            {option.label}
          </CheckBox>
        ))}
      </Grid>
    </chakra.fieldset>
  );
}
