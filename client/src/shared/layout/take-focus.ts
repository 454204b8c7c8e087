/** A `ref` for what appears as the control that had the focus goes. */
export function takeFocus(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
}
