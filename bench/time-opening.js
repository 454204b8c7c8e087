import { signIn } from './support/api.js';

/** Runs in the page: resolves after the first frame that holds `selector`. */
const WHEN_PAINTED = `(selector) => new Promise((resolve) => {
  const look = () => document.querySelector(selector)
    ? requestAnimationFrame(() => setTimeout(() => resolve(performance.now())))
    : requestAnimationFrame(look);
  look();
})`;

const GIVE_UP_MS = 60_000;

/**
 * Opens an address as someone who is signed in, with nothing in the browser's cache.
 * @param {import('@playwright/test').Browser} browser
 * @param {import('./support/api.js').Account} account
 * @param {string} address
 * @param {string} selector
 * @returns {Promise<number>} Milliseconds from the start of the navigation.
 */
export async function timeOpening(browser, account, address, selector) {
  const context = await browser.newContext({ locale: 'fr-FR', viewport: { width: 1280, height: 800 } });
  const giveUp = setTimeout(
    () => void context.close({ reason: `No ${selector} at ${address}.` }),
    GIVE_UP_MS,
  );
  try {
    await context.request.post(new URL('/graphql', address).href, { data: signIn(account) });
    const page = await context.newPage();
    await page.goto(address, { waitUntil: 'commit' });
    return Number(await page.evaluate(`(${WHEN_PAINTED})(${JSON.stringify(selector)})`));
  } finally {
    clearTimeout(giveUp);
    await context.close();
  }
}
