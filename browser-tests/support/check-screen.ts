import { expect, test, type Page } from '@playwright/test';
import { findClippedText } from './find-clipped-text.js';
import { findViolations } from './find-violations.js';

const checkedScreens = new Set<string>();

/** Without the ids that React generates. */
export const withoutIds = (markup: string): string => markup.replace(/_r_\w+_/g, '');

/** Once the screen has loaded: no axe violation, sideways scrolling or clipped text. `PICTURES=1` leaves one to review. */
export async function checkScreen(page: Page, name: string): Promise<void> {
  // First, since its heading is not the screen's.
  await expect(page.locator('.splash')).toHaveCount(0);
  await expect(page.locator('h1').first()).toBeAttached();
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
  if (process.env.PICTURES)
    await page.screenshot({ path: test.info().outputPath(`${name.replace(/\W+/g, '-')}.png`) });

  const viewport = page.viewportSize() ?? { width: 1280, height: 800 };
  const markup = await page.evaluate(() => document.documentElement.className + document.body.innerHTML);
  const screen = `${viewport.width} ${withoutIds(markup)}`;
  if (checkedScreens.has(screen)) return;
  checkedScreens.add(screen);

  // With the whole page in view, no target counts as small for being half scrolled under a bar.
  const height = await page.evaluate(() => document.documentElement.scrollHeight);
  await page.setViewportSize({ ...viewport, height });
  await page.evaluate(() => scrollTo(0, 0));
  const problems = await findViolations(page);
  await page.setViewportSize(viewport);
  expect.soft(problems, `axe violations on ${name}`).toEqual([]);

  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect.soft(overflow, `sideways scrolling on ${name}`).toBeLessThanOrEqual(0);
  expect.soft(await page.evaluate(findClippedText), `clipped text on ${name}`).toEqual([]);
}
