import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import type { FieldProps } from '../../../shared/forms/field-frame';
import { TextField } from '../../../shared/forms/text-field';

/** A story text in a form. It needs a `StoryCast` above it. */
export function RichTextField<Values extends FieldValues, Input>({
  rows = 3,
  ...props
}: FieldProps<Values, Input> & { rows?: number }): ReactNode {
  return <TextField rows={rows} {...props} />;
}
