import { expect, type Locator, type Page } from '@playwright/test';

/** The way that a person works a page. */
export interface Hands {
  /** Presses a button, or follows a link. */
  press: (control: Locator) => Promise<void>;
  choose: (radio: Locator) => Promise<void>;
  type: (field: Locator, text: string) => Promise<void>;
  /** To call once an action's outcome is on screen. */
  keepPlace: () => Promise<void>;
}

export const fingers = (): Hands => ({
  press: (control) => control.tap(),
  choose: (radio) => radio.tap(),
  type: (field, text) => field.fill(text),
  keepPlace: () => Promise.resolve(),
});

const MOST_KEYS = 60;

/** Runs in the page: what stops a person from seeing where the focus is. */
function findFocusFault(): string | null {
  const focused = document.activeElement;
  if (!focused || focused === document.body) return 'the focus is lost';
  const name = focused.outerHTML.slice(0, 200);
  // A native input may be hidden under the control that is drawn for it.
  const drawn = [focused, focused.nextElementSibling, focused.closest('label'), focused.closest('article')];
  const hasRing = (element: Element | null): boolean =>
    element !== null && getComputedStyle(element).outlineStyle !== 'none';
  if (!drawn.some(hasRing)) return `no ring on ${name}`;
  const shown = focused.closest('label') ?? focused;
  const { x, y, width, height } = shown.getClientRects()[0] ?? new DOMRect();
  const onTop = document.elementFromPoint(x + width / 2, y + Math.min(height / 2, 20));
  return shown.contains(onTop) ? null : `out of sight: ${name}`;
}

/** Never clicks. Each stop on the way to a control must show the focus. */
export function keyboard(page: Page): Hands {
  async function moveTo(target: Locator, [forward, back]: [string, string], by = ''): Promise<void> {
    await expect(target).toBeEnabled();
    for (let keys = 0; keys < MOST_KEYS; keys += 1) {
      const way = await target.evaluate((element, shared) => {
        const focused = document.activeElement ?? document.body;
        if (element === focused || (shared && element.getAttribute(shared) === focused.getAttribute(shared)))
          return 'here';
        return element.compareDocumentPosition(focused) & Node.DOCUMENT_POSITION_FOLLOWING ? 'back' : 'on';
      }, by);
      if (way === 'here') return;
      await page.keyboard.press(way === 'on' ? forward : back);
      await expect.poll(() => page.evaluate(findFocusFault)).toBeNull();
    }
    throw new Error(`${MOST_KEYS} keys do not reach ${target.toString()}`);
  }
  const tabTo = (target: Locator, by?: string): Promise<void> => moveTo(target, ['Tab', 'Shift+Tab'], by);

  return {
    async press(control) {
      await tabTo(control);
      await page.keyboard.press('Enter');
    },
    async choose(radio) {
      // Tab stops once in a group, and the arrows move within it.
      await tabTo(radio, 'name');
      await moveTo(radio, ['ArrowDown', 'ArrowUp']);
      await page.keyboard.press('Space');
    },
    async type(field, text) {
      await tabTo(field);
      await page.keyboard.press('ControlOrMeta+a');
      await page.keyboard.insertText(text);
    },
    keepPlace: () => expect(page.locator('body :focus'), 'the focus is kept').toHaveCount(1),
  };
}
