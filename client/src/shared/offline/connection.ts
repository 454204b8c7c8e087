import { createStore } from '../store';

const PATIENCE_MS = 6000;
const BAD_GATEWAY = 502;

/** Whether the last request failed or hangs. `navigator.onLine` stays true on a dead network. */
export const isDown = createStore(false);

/** Whether the copies stand in for the application. */
export const isCopyShown = createStore(false);

let answers = 0;
export const countAnswers = (): number => answers;

export function watchedFetch(send: typeof fetch): typeof fetch {
  return async (address, options) => {
    const before = answers;
    const timer = setTimeout(() => answers === before && isDown.set(true), PATIENCE_MS);
    try {
      const response = await send(address, options);
      const isAnswer = response.status < BAD_GATEWAY;
      if (isAnswer) answers += 1;
      isDown.set(!isAnswer);
      return response;
    } catch (error) {
      if (error instanceof TypeError) isDown.set(true);
      throw error;
    } finally {
      clearTimeout(timer);
    }
  };
}

export const isLate = (error: unknown): boolean =>
  error instanceof DOMException && error.name === 'TimeoutError';

/** The context of an operation that must give up rather than hang. */
export function within(seconds: number): { fetchOptions: RequestInit } {
  return { fetchOptions: { signal: AbortSignal.timeout(seconds * 1000) } };
}
