import { useLayoutEffect } from 'react';
import type { FormStatus } from './use-api-form';

/** The forms that hold unsaved text. The router admits one blocker, so the shell watches them all. */
export const unsavedForms = new Set<{ isDialog: boolean }>();

export const ABANDON_EDITS = {
  question: 'Abandonner vos modifications\u00a0?',
  consequence: 'Ce que vous avez saisi n’est pas enregistré et sera perdu.',
  confirmLabel: 'Abandonner',
};

/** Asks before a link, Back, a reload or closing the tab throws away what was typed. */
export function useLeaveWarning(
  { isDirty, isSubmitting }: Pick<FormStatus, 'isDirty' | 'isSubmitting'>,
  { isDialog = false } = {},
): void {
  // A form that is being sent may lead on to another page.
  const isAtRisk = isDirty && !isSubmitting;
  useLayoutEffect(() => {
    if (!isAtRisk) return undefined;
    const form = { isDialog };
    const warn = (event: BeforeUnloadEvent): void => event.preventDefault();
    unsavedForms.add(form);
    addEventListener('beforeunload', warn);
    return () => {
      unsavedForms.delete(form);
      removeEventListener('beforeunload', warn);
    };
  }, [isAtRisk, isDialog]);
}
