const DIALOG = '[role="dialog"], [role="alertdialog"]';
/** What a screen has made ready to take the focus: a row, a panel. */
const REFUGE = '[tabindex="-1"]:not(main)';

function trailTo(root: Element, element: HTMLElement | null): HTMLElement[] {
  return element && root.contains(element) ? [element, ...trailTo(root, element.parentElement)] : [];
}

function settleOn(element: HTMLElement): void {
  if (element.tabIndex < 0 && !element.hasAttribute('tabindex')) {
    element.tabIndex = -1;
    element.style.outline = 'none';
    element.addEventListener('blur', () => element.removeAttribute('tabindex'), { once: true });
  }
  element.focus({ preventScroll: true });
}

/**
 * A browser drops the focus when its control goes, or is disabled during a request. This gives it back to that
 * control, or else to what held it. Returns the way to stop.
 */
export function keepFocus(main: HTMLElement): () => void {
  let inPage: HTMLElement[] = [];
  let inDialog: HTMLElement[] = [];
  let timer: number | undefined;

  function note({ target }: Event): void {
    if (!(target instanceof HTMLElement)) return;
    const dialog = target.closest(DIALOG);
    inDialog = dialog ? trailTo(dialog, target) : [];
    if (!dialog) inPage = trailTo(main, target);
  }

  function rescue(): void {
    if (document.activeElement !== document.body || !document.hasFocus()) return;
    const trail = inDialog.at(-1)?.isConnected ? inDialog : inPage;
    const left = trail.filter(({ isConnected }) => isConnected);
    const [nearest] = left;
    if (!nearest || nearest.matches(':disabled')) return;
    settleOn(nearest === trail[0] ? nearest : (left.find((one) => one.matches(REFUGE)) ?? nearest));
  }

  // Whoever points elsewhere has left the control on purpose.
  function forget({ target }: Event): void {
    if (target instanceof Element && target.closest(DIALOG)) inDialog = [];
    else if (!inDialog.at(-1)?.isConnected) inPage = [];
  }

  // Later, so that a screen or a closing dialog that moves the focus itself goes first.
  const observer = new MutationObserver(() => {
    clearTimeout(timer);
    timer = window.setTimeout(rescue);
  });
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['disabled'] });
  addEventListener('focusin', note);
  addEventListener('pointerdown', forget);
  return () => {
    clearTimeout(timer);
    observer.disconnect();
    removeEventListener('focusin', note);
    removeEventListener('pointerdown', forget);
  };
}
