import { useRef, type ReactNode } from 'react';
import { useController, type FieldValues } from 'react-hook-form';
import type { FieldProps } from '../forms/field-frame';
import { TextField } from '../forms/text-field';
import { VariablePicker, type VariableScope } from './variable-picker';

/** A `TextField` that takes variables, at its caret. */
export function VariableTextField<Values extends FieldValues, Input>({
  scope,
  ...props
}: FieldProps<Values, Input> & { scope: VariableScope; rows?: number }): ReactNode {
  const { field } = useController({ control: props.control, name: props.name });
  const frame = useRef<HTMLDivElement>(null);

  function insert(token: string): void {
    const input = frame.current?.querySelector<HTMLInputElement>('input, textarea');
    if (!input) return;
    input.setRangeText(token, input.selectionStart ?? 0, input.selectionEnd ?? 0, 'end');
    field.onChange(input.value);
    input.focus();
  }

  return (
    <div ref={frame}>
      <TextField {...props} />
      <VariablePicker field={props.label} scope={scope} onPick={insert} />
    </div>
  );
}
