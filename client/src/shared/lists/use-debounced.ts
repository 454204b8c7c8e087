import { useEffect, useState } from 'react';

const PAUSE_MS = 250;

/** The value once the user pauses, so that typing does not send a request per key. */
export function useDebounced<Value>(value: Value): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}
