import { Field } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Control, FieldError, FieldValues, Path } from 'react-hook-form';

interface Wording {
  label: string;
  hint?: string;
  required?: boolean;
}

export interface FieldProps<Values extends FieldValues, Input> extends Wording {
  control: Control<Values, unknown, Input>;
  name: Path<Values>;
}

/** Ties a label, a hint and an error to the control inside it. */
export function FieldFrame({
  label,
  hint,
  required,
  disabled,
  error,
  children,
}: Wording & { disabled?: boolean; error?: FieldError; children: ReactNode }): ReactNode {
  return (
    <Field.Root required={required} disabled={disabled} invalid={error !== undefined}>
      <Field.Label>
        {label}
        <Field.RequiredIndicator />
      </Field.Label>
      {children}
      <Field.ErrorText>{error?.message}</Field.ErrorText>
      {hint && <Field.HelperText>{hint}</Field.HelperText>}
    </Field.Root>
  );
}
