import { useState, type ChangeEvent } from 'react';

interface Binding {
  value: string;
  onChange: (event: ChangeEvent<HTMLInputElement>) => void;
  onBlur: () => void;
}

/** Binds a field to the URL. Its value comes back a moment late, which would move the caret: the field leads while focused. */
export function useTypedValue(value: string, onChange: (value: string) => void): Binding {
  const [typed, setTyped] = useState<string>();
  return {
    value: typed ?? value,
    onChange({ target }) {
      setTyped(target.value);
      onChange(target.value);
    },
    onBlur: () => setTyped(undefined),
  };
}
