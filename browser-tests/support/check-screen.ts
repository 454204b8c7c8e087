import { AxeBuilder } from '@axe-core/playwright';
import { expect, test, type Page } from '@playwright/test';

/** Once the screen has loaded: no axe violation and no sideways scrolling. Leaves a picture to review. */
export async function checkScreen(page: Page, name: string, { withPicture = true } = {}): Promise<void> {
  await expect(page.locator('h1').first()).toBeAttached();
  await expect(page.locator('.splash, [aria-busy="true"]')).toHaveCount(0);
  if (withPicture) await page.screenshot({ path: test.info().outputPath(`${name}.png`) });

  // With the whole page in view, no target counts as small for being half scrolled under a bar.
  const viewport = page.viewportSize() ?? { width: 1280, height: 800 };
  const height = await page.evaluate(() => document.documentElement.scrollHeight);
  await page.setViewportSize({ ...viewport, height });
  await page.evaluate(() => scrollTo(0, 0));
  const { violations } = await new AxeBuilder({ page })
    .options({ rules: { 'target-size': { enabled: true } }, resultTypes: ['violations'] })
    .setLegacyMode()
    .analyze();
  await page.setViewportSize(viewport);
  const problems = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
  );
  expect.soft(problems, `axe violations on ${name}`).toEqual([]);

  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect.soft(overflow, `sideways scrolling on ${name}`).toBeLessThanOrEqual(0);
}
