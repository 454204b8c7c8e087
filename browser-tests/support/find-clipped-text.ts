/**
 * Runs in the page. Lists the texts that a box cuts off with no way to scroll to the rest, and the placeholders that
 * do not fit their field. An ellipsis or a fade is a choice, and says that there is more.
 */
export function findClippedText(): string[] {
  function isCut(text: DOMRect, start: Element): boolean {
    for (let box: Element | null = start; box; box = box.parentElement) {
      const { overflowX, overflowY, textOverflow, webkitLineClamp, maskImage, position } =
        getComputedStyle(box);
      if (overflowX !== 'visible' || overflowY !== 'visible') {
        const { left, right, top, bottom, width, height } = box.getBoundingClientRect();
        const isForScreenReaders = width <= 1 || height <= 1;
        const isAbridged = textOverflow === 'ellipsis' || webkitLineClamp !== 'none' || maskImage !== 'none';
        if (isForScreenReaders || isAbridged || /auto|scroll/.test(overflowX + overflowY)) return false;
        // A line's box is a little taller than its letters.
        const slack = text.height / 4;
        if (text.left < left - 1 || text.right > right + 1) return true;
        if (text.top < top - slack || text.bottom > bottom + slack) return true;
      }
      if (position === 'fixed') break;
    }
    return false;
  }

  // The graph and the playground's editor are moved about by hand, and charts measure their labels off screen.
  const exempt = '.react-flow, .monaco-editor, #recharts_measurement_span';
  const clipped: string[] = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const { parentElement, textContent } = texts.currentNode;
    if (!textContent?.trim() || !parentElement || parentElement.closest(exempt)) continue;
    if (!parentElement.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
    range.selectNodeContents(texts.currentNode);
    if (isCut(range.getBoundingClientRect(), parentElement)) clipped.push(textContent);
  }

  const ruler = document.createElement('canvas').getContext('2d')!;
  for (const input of document.querySelectorAll<HTMLInputElement>('input[placeholder]')) {
    const { fontSize, fontFamily, paddingLeft, paddingRight, textOverflow } = getComputedStyle(input);
    if (textOverflow === 'ellipsis') continue;
    ruler.font = `${fontSize} ${fontFamily}`;
    const room = input.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    if (input.checkVisibility() && ruler.measureText(input.placeholder).width > room + 1)
      clipped.push(input.placeholder);
  }
  return clipped;
}
