import { use } from 'react';
import { IsPanelOpen } from '../layout/is-panel-open';

/** Query options that keep a screen fresh, and rest while its panel or the browser's tab is hidden. */
export function usePollEvery(seconds: number): { pollInterval: number; skipPollAttempt: () => boolean } {
  return { pollInterval: use(IsPanelOpen) ? seconds * 1000 : 0, skipPollAttempt: () => document.hidden };
}
