import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import type { FieldProps } from '../forms/field-frame';
import { TextField } from '../forms/text-field';

type Props<Values extends FieldValues, Input> = Omit<FieldProps<Values, Input>, 'label'>;

export function ReasonField<Values extends FieldValues, Input>({
  hint = 'La personne le lira.',
  ...props
}: Props<Values, Input>): ReactNode {
  const warning = 'Ce motif reste dans le journal, qui ne s’efface pas\u00a0: n’y mettez ni nom ni adresse.';
  return <TextField label="Motif" rows={2} required hint={`${hint} ${warning}`.trim()} {...props} />;
}
