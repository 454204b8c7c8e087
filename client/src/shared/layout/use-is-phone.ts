import { useSyncExternalStore } from 'react';

/** Chakra's `md` breakpoint, where the side panel takes over from the bottom bar. */
const WIDE = '(min-width: 48rem)';

function subscribe(onChange: () => void): () => void {
  const media = matchMedia(WIDE);
  media.addEventListener('change', onChange);
  return () => media.removeEventListener('change', onChange);
}

export function useIsPhone(): boolean {
  return useSyncExternalStore(subscribe, () => !matchMedia(WIDE).matches);
}
