import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import type axeCore from 'axe-core';

type Matches = (element: Element, node: unknown) => boolean;

declare const axe: typeof axeCore & { _audit: { rules: { id: string; matches: Matches }[] } };

const AXE_SOURCE = readFileSync(fileURLToPath(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

/** The looks whose contrast has passed in this worker. */
const legibleLooks = new Set<number>();

/**
 * Runs in the page. Contrast is most of axe's cost, and most text looks like some that was measured before, so
 * each look is measured once. Every other rule sees every element.
 */
async function runAxe(legible: number[]): Promise<{ problems: string[]; passed: number[] }> {
  const looks = new Map<Element, number>();

  /** A hash of what colours an element and each of its ancestors. */
  function lookOf(element: Element | null): number {
    if (!element) return 0;
    const known = looks.get(element);
    if (known !== undefined) return known;
    const { color, backgroundColor, backgroundImage, opacity, fontSize, fontWeight } =
      getComputedStyle(element);
    const own = [
      element.getAttribute('class'),
      color,
      backgroundColor,
      backgroundImage,
      opacity,
      fontSize,
      fontWeight,
    ];
    let look = lookOf(element.parentElement);
    for (const letter of own.join()) look = (Math.imul(look, 31) + letter.charCodeAt(0)) | 0;
    looks.set(element, look);
    return look;
  }

  const contrast = axe._audit.rules.find(({ id }) => id === 'color-contrast')!;
  const { matches } = contrast;
  const taken = new Set(legible);
  contrast.matches = (element, node) => {
    const isNew = !taken.has(lookOf(element)) && matches(element, node);
    if (isNew) taken.add(lookOf(element));
    return isNew;
  };
  const { violations, passes } = await axe.run({
    rules: { 'target-size': { enabled: true } },
    resultTypes: ['violations', 'passes'],
    elementRef: true,
    selectors: false,
  });
  contrast.matches = matches;

  return {
    problems: violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
    ),
    // Text that could not be judged, behind a dialog for instance, is measured again next time.
    passed:
      passes.find(({ id }) => id === contrast.id)?.nodes.map(({ element }) => lookOf(element ?? null)) ?? [],
  };
}

export async function findViolations(page: Page): Promise<string[]> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE_SOURCE);
  const { problems, passed } = await page.evaluate(runAxe, [...legibleLooks]);
  for (const look of passed) legibleLooks.add(look);
  return problems;
}
