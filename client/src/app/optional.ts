import type { ComponentType } from 'react';

/** For a chunk that the page can do without: failing to load it must not take the page down. */
export function optional(loading: Promise<{ default: ComponentType }>): Promise<{ default: ComponentType }> {
  return loading.catch(() => ({ default: () => null }));
}
