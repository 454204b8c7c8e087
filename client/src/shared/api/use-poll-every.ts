import { use } from 'react';
import { IsPanelOpen } from '../layout/is-panel-open';

/** Query options that keep a screen fresh, and rest while its panel is hidden. No query polls in a hidden browser tab. */
export function usePollEvery(seconds: number): { pollInterval: number } {
  return { pollInterval: use(IsPanelOpen) ? seconds * 1000 : 0 };
}
