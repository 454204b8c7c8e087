import { Input, type InputProps } from '@chakra-ui/react';
import { useEffect, useRef, type ReactNode } from 'react';
import { FieldFrame } from '../../shared/forms/field-frame';

interface Props extends Omit<InputProps, 'onChange'> {
  label: string;
  hint: string;
  error: string | undefined;
  onChange: (value: string) => void;
}

/** A field that only the server checks, which spares the rush the download of a form library. */
export function RefusableField({ label, hint, error, onChange, ...look }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (error) input.current?.focus();
  }, [error]);
  return (
    <FieldFrame label={label} hint={hint} error={error ? { type: 'server', message: error } : undefined}>
      <Input ref={input} onChange={({ target }) => onChange(target.value)} {...look} />
    </FieldFrame>
  );
}
