import { Input } from '@chakra-ui/react';
import { useEffect, useRef, type ReactNode } from 'react';
import { FieldFrame } from '../../shared/forms/field-frame';

interface Props {
  value: string;
  error: string | undefined;
  onChange: (value: string) => void;
}

export function AccessCodeField({ value, error, onChange }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (error) input.current?.focus();
  }, [error]);
  return (
    <FieldFrame
      label="Code d’accès"
      hint="L’équipe d’organisation le donne aux personnes concernées."
      error={error ? { type: 'server', message: error } : undefined}
    >
      <Input
        ref={input}
        value={value}
        onChange={({ target }) => onChange(target.value)}
        autoComplete="off"
        autoCorrect="off"
        spellCheck={false}
      />
    </FieldFrame>
  );
}
