/** A ref that puts the caret in the editor inside an element, once that editor has been downloaded. */
export function focusEditor(block: HTMLElement | null): () => void {
  const observer = new MutationObserver(focus);

  function focus(): void {
    const editor = block?.querySelector<HTMLElement>('[contenteditable="true"]');
    if (!editor) return;
    observer.disconnect();
    // A frame later, since the tab first scrolls to its top.
    requestAnimationFrame(() => {
      editor.focus({ preventScroll: true });
      editor.scrollIntoView({ block: 'center' });
    });
  }

  if (block) observer.observe(block, { childList: true, subtree: true });
  focus();
  return () => observer.disconnect();
}
