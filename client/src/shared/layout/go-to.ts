/** Takes the eyes and the keyboard to an element of the page, which needs a `tabIndex`. */
export function goTo(id: string): void {
  const target = document.getElementById(id);
  target?.focus({ preventScroll: true });
  target?.scrollIntoView();
}
