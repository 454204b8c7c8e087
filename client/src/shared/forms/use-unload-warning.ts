import { useEffect } from 'react';

/** Has the browser ask before the tab is closed or reloaded. */
export function useUnloadWarning(hasUnsavedText: boolean): void {
  useEffect(() => {
    if (!hasUnsavedText) return undefined;
    const warn = (event: BeforeUnloadEvent): void => event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [hasUnsavedText]);
}
