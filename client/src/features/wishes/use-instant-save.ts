import { useRef, useState } from 'react';
import { toFailure, type Failure } from '../../shared/api/failure';

interface InstantSave<Value> {
  value: Value;
  change: (value: Value) => void;
  failure: Failure | undefined;
}

/** For a control with no button. It shows a change at once, sends changes in order, and goes back if refused. */
export function useInstantSave<Value>(
  saved: Value,
  save: (value: Value) => Promise<unknown>,
): InstantSave<Value> {
  const [pending, setPending] = useState<{ value: Value }>();
  const [failure, setFailure] = useState<Failure>();
  const queue = useRef<Promise<unknown>>(Promise.resolve());

  function change(value: Value): void {
    const sent = { value };
    setPending(sent);
    setFailure(undefined);
    queue.current = queue.current
      .then(() => save(value))
      .catch((error: unknown) => setFailure(toFailure(error)))
      .then(() => setPending((latest) => (latest === sent ? undefined : latest)));
  }

  return { value: pending ? pending.value : saved, change, failure };
}
