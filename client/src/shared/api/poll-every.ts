/** Query options that keep a screen fresh, and rest while its tab is hidden. */
export function pollEvery(seconds: number): { pollInterval: number; skipPollAttempt: () => boolean } {
  return { pollInterval: seconds * 1000, skipPollAttempt: () => document.hidden };
}
