import { useMemo, useState } from 'react';
import * as z from 'zod/mini';
import type { Column } from './column';

/** Only what the user changed, so that a new requirement shows by itself. */
type Choices = Record<string, boolean>;

function readChoices(key: string): Choices {
  try {
    return z.record(z.string(), z.boolean()).parse(JSON.parse(localStorage.getItem(key) ?? ''));
  } catch {
    return {};
  }
}

export interface ShownColumns {
  all: Column[];
  shown: Column[];
  show: (column: Column, isShown: boolean) => void;
}

/** Remembered for each event, on this device. */
export function useShownColumns(eventId: string, all: Column[]): ShownColumns {
  const storageKey = `participant-columns:${eventId}`;
  const [choices, setChoices] = useState(() => readChoices(storageKey));
  const shown = useMemo(() => all.filter(({ key, isDefault }) => choices[key] ?? isDefault), [all, choices]);

  function show({ key }: Column, isShown: boolean): void {
    const next = { ...choices, [key]: isShown };
    setChoices(next);
    try {
      localStorage.setItem(storageKey, JSON.stringify(next));
    } catch {
      // With storage full or switched off, the choice lasts for this visit.
    }
  }

  return { all, shown, show };
}
