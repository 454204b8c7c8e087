/** A killed worker's work is taken up again after this. A live one keeps renewing it. */
export const LEASE_SECONDS = 20;

/** Also how soon cancelled work is dropped. */
const RENEWAL_MS = 2000;

/** For work that outlasts its job. Its signal fires when `renew` finds the lease lost, or the worker stops. */
export async function whileLeased<Result>(
  renew: () => Promise<boolean>,
  stopping: AbortSignal,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const dropped = new AbortController();
  const drop = (): void => dropped.abort();
  const renewal = setInterval(() => {
    renew().then((isHeld) => isHeld || drop(), drop);
  }, RENEWAL_MS);
  stopping.addEventListener('abort', drop);
  if (stopping.aborted) drop();
  try {
    return await work(dropped.signal);
  } finally {
    clearInterval(renewal);
    stopping.removeEventListener('abort', drop);
  }
}
