import { useCallback, useRef, type ReactNode } from 'react';

function focusableAncestors(element: Element): HTMLElement[] {
  const nearest = element.parentElement?.closest<HTMLElement>('[tabindex]');
  return nearest ? [nearest, ...focusableAncestors(nearest)] : [];
}

/** Around controls that go once they have served: the focus moves to what held them, not to the page's top. */
export function FocusFallback({ children }: { children: ReactNode }): ReactNode {
  const wasUsed = useRef(false);
  const watch = useCallback((element: HTMLDivElement) => {
    const ancestors = focusableAncestors(element);
    function rescue(): void {
      if (document.activeElement !== document.body) return;
      ancestors.find(({ isConnected }) => isConnected)?.focus({ preventScroll: true });
    }
    return () => {
      // A closing dialog holds the focus until it has gone.
      if (wasUsed.current) setTimeout(rescue);
    };
  }, []);

  return (
    <div ref={watch} style={{ display: 'contents' }} onFocusCapture={() => (wasUsed.current = true)}>
      {children}
    </div>
  );
}
