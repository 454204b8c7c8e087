import { useSyncExternalStore } from 'react';
import type { Store } from './store';

export function useStore<Value>({ subscribe, get }: Store<Value>): Value {
  return useSyncExternalStore(subscribe, get);
}
