import { useCallback, useEffect, useState } from 'react';
import { readPreference, savePreference } from '../../shared/preferences';

const PREFERENCE = 'side-panel';

function isToggleShortcut({ key, ctrlKey, metaKey, target }: KeyboardEvent): boolean {
  // In a text editor, the same keys mean bold.
  const isTyping =
    target instanceof HTMLElement && (target.isContentEditable || target.matches('input, textarea'));
  return key === 'b' && (ctrlKey || metaKey) && !isTyping;
}

export function useSidePanel(): { isOpen: boolean; toggle: () => void } {
  const [isOpen, setIsOpen] = useState(() => readPreference(PREFERENCE) !== 'collapsed');

  const toggle = useCallback(() => {
    savePreference(PREFERENCE, isOpen ? 'collapsed' : 'open', { days: 7 });
    setIsOpen(!isOpen);
  }, [isOpen]);

  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (!isToggleShortcut(event)) return;
      event.preventDefault();
      toggle();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [toggle]);

  return { isOpen, toggle };
}
