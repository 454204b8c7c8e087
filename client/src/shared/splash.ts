/** Whether the server wrote this page's content in its HTML, and the application has not replaced it yet. */
export const isPreviewShown = (): boolean => document.getElementById('preview') !== null;

/**
 * Uncovers the application as soon as it renders. A preview stays until nothing is loading, since it is
 * better than a spinner, unless the person is signed in: it is a visitor's page.
 */
export function replaceSplash(root: HTMLElement, isSignedIn: () => boolean): void {
  const observer = new MutationObserver(() => {
    if (isPreviewShown() && !isSignedIn() && root.querySelector('[aria-busy="true"]')) return;
    observer.disconnect();
    document.querySelector('.splash')?.remove();
  });
  observer.observe(root, { childList: true, subtree: true, attributeFilter: ['aria-busy'] });
}
