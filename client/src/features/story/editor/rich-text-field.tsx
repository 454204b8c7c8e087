import type { ReactNode } from 'react';
import { useController, type FieldValues } from 'react-hook-form';
import type { FieldProps } from '../../../shared/forms/field-frame';
import { RichText } from './rich-text';
import { useAskedField } from './use-asked-field';

/** As `TextField`, for a story text. */
export function RichTextField<Values extends FieldValues, Input>({
  control,
  name,
  ...look
}: FieldProps<Values, Input> & { rows?: number; takesFocus?: boolean }): ReactNode {
  const { field, fieldState } = useController({ control, name });
  const { value, onChange, ref } = field;
  const isAsked = useAskedField() === name;
  return (
    <RichText
      takesFocus={isAsked}
      {...look}
      value={value}
      onChange={onChange}
      ref={ref}
      error={fieldState.error}
    />
  );
}
