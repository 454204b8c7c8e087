import { useSyncExternalStore } from 'react';
import { readPreference, savePreference } from '../preferences';
import { createStore } from '../store';

export type ColorMode = 'light' | 'dark' | 'system';

const PREFERENCE = 'color-mode';

const saved = readPreference(PREFERENCE);
const mode = createStore<ColorMode>(saved === 'light' || saved === 'dark' ? saved : 'system');
const darkDevice = matchMedia('(prefers-color-scheme: dark)');

function isDark(): boolean {
  return mode.get() === 'system' ? darkDevice.matches : mode.get() === 'dark';
}

function subscribe(listener: () => void): () => void {
  const unsubscribe = mode.subscribe(listener);
  darkDevice.addEventListener('change', listener);
  return () => {
    unsubscribe();
    darkDevice.removeEventListener('change', listener);
  };
}

function paint(dark: boolean): void {
  document.documentElement.classList.toggle('dark', dark);
}

/** Paints the page in the chosen mode from now on, except for printing: paper is light. */
export function startColorMode(): void {
  const paintChosenMode = (): void => paint(isDark());
  paintChosenMode();
  subscribe(paintChosenMode);
  addEventListener('beforeprint', () => paint(false));
  addEventListener('afterprint', paintChosenMode);
}

export function chooseColorMode(chosen: ColorMode): void {
  mode.set(chosen);
  savePreference(PREFERENCE, chosen, { days: 365 });
}

export function toggleColorMode(): void {
  chooseColorMode(isDark() ? 'light' : 'dark');
}

export function useColorMode(): ColorMode {
  return useSyncExternalStore(mode.subscribe, mode.get);
}

export function useIsDarkMode(): boolean {
  return useSyncExternalStore(subscribe, isDark);
}
