import { Input as TextInput, Textarea, type InputProps } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useController, type FieldValues, type Path } from 'react-hook-form';
import { FieldFrame, type FieldProps } from './field-frame';
import { PasswordInput } from './password-input';

type Props<Values extends FieldValues, Input> = FieldProps<Values, Input> &
  Pick<InputProps, 'type' | 'autoComplete' | 'inputMode'> & {
    /** Makes it a text area of at least this many lines, which grows with its text. */
    rows?: number;
    /** Another field, whose error an edit of this one can clear. */
    mends?: Path<Values>;
  };

export function TextField<Values extends FieldValues, Input>({
  control,
  name,
  rows,
  type,
  autoComplete = 'off',
  inputMode,
  mends,
  ...wording
}: Props<Values, Input>): ReactNode {
  const { field, fieldState } = useController({ control, name, rules: { deps: mends } });
  const LineInput = type === 'password' ? PasswordInput : TextInput;
  return (
    <FieldFrame {...wording} error={fieldState.error}>
      {rows ? (
        <Textarea
          {...field}
          rows={rows}
          minH={`calc(${rows}lh + 1.5rem)`}
          maxH="60dvh"
          css={{ fieldSizing: 'content' }}
        />
      ) : (
        <LineInput {...field} type={type} autoComplete={autoComplete} inputMode={inputMode} />
      )}
    </FieldFrame>
  );
}
