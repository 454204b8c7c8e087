import { useSyncExternalStore } from 'react';
import { readPreference, savePreference } from '../preferences';
import { createStore } from '../store';

const PREFERENCE = 'color-mode';

const chosenMode = readPreference(PREFERENCE);
const isDark = createStore(
  chosenMode ? chosenMode === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches,
);

export function applyColorMode(): void {
  document.documentElement.classList.toggle('dark', isDark.get());
}

export function toggleColorMode(): void {
  isDark.set(!isDark.get());
  savePreference(PREFERENCE, isDark.get() ? 'dark' : 'light', { days: 365 });
  applyColorMode();
}

export function useIsDarkMode(): boolean {
  return useSyncExternalStore(isDark.subscribe, isDark.get);
}
