import { useEffect, useState } from 'react';

const secondsUntil = (endsAt: number): number => Math.max(0, Math.ceil((endsAt - Date.now()) / 1000));

/** Reads the clock rather than counting ticks, which stop while a phone sleeps. */
export function useSecondsLeft(endsAt: number): number {
  const [secondsLeft, setSecondsLeft] = useState(() => secondsUntil(endsAt));
  useEffect(() => {
    const timer = setInterval(() => setSecondsLeft(secondsUntil(endsAt)), 100);
    return () => clearInterval(timer);
  }, [endsAt]);
  return secondsLeft;
}
