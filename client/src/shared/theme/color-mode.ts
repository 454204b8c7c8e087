import { useSyncExternalStore } from 'react';
import { readPreference, savePreference } from '../preferences';
import { createStore } from '../store';

const PREFERENCE = 'color-mode';

const chosenMode = readPreference(PREFERENCE);
const isDark = createStore(
  chosenMode ? chosenMode === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches,
);

function paint(dark: boolean): void {
  document.documentElement.classList.toggle('dark', dark);
}

/** Paints the page in the chosen mode from now on, except for printing: paper is light. */
export function startColorMode(): void {
  const paintChosenMode = (): void => paint(isDark.get());
  paintChosenMode();
  isDark.subscribe(paintChosenMode);
  addEventListener('beforeprint', () => paint(false));
  addEventListener('afterprint', paintChosenMode);
}

export function toggleColorMode(): void {
  isDark.set(!isDark.get());
  savePreference(PREFERENCE, isDark.get() ? 'dark' : 'light', { days: 365 });
}

export function useIsDarkMode(): boolean {
  return useSyncExternalStore(isDark.subscribe, isDark.get);
}
