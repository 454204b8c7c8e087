import { expect, type Page } from '@playwright/test';
import { checkScreen, withoutIds } from './support/check-screen.js';
import { demoAddresses } from './support/demo-addresses.js';
import { demoAccount, openAs } from './support/demo.js';
import { test } from './support/fixtures.js';
import { ROLES, ROUTES } from './support/routes.js';

// Between them, the two projects cover both widths and both colour modes.
test.use({
  colorScheme: ({ hasTouch }, provide) => provide(hasTouch ? 'dark' : 'light'),
  needsUntouchedDemo: true,
});

/** As a link would. Loading the application anew for each address would double the time. */
async function moveTo(page: Page, address: string): Promise<void> {
  await page.evaluate((address) => {
    history.pushState(history.state, '', address);
    dispatchEvent(new PopStateEvent('popstate'));
  }, address);
}

/** Many pages are the same for several roles. Each role's own shell is checked with its first page. */
const checkedPages = new Set<string>();

async function checkIfNew(page: Page, route: string, role: string): Promise<void> {
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
  const markup = withoutIds(await page.getByRole('main').innerHTML());
  if (checkedPages.has(role) && checkedPages.has(markup)) return;
  checkedPages.add(role).add(markup);
  await checkScreen(page, route);
}

for (const role of ROLES) {
  // Between them, these two reach every page but the visitor's forms.
  const tag = role === 'orga' || role === 'admin' ? ' @both-widths' : '';
  test(`${role} gets content or a redirect on every route${tag}`, async ({
    demo,
    newPerson,
    colorScheme,
    hasTouch,
  }) => {
    const page = await newPerson();
    const main = page.getByRole('main');
    await (role === 'visitor' ? page.goto(demo.url) : openAs(page, demo.url, demoAccount(role)));
    await expect(page.locator('.splash')).toHaveCount(0);
    await expect(page.locator('html.dark')).toHaveCount(colorScheme === 'dark' ? 1 : 0);
    const addressOf = await demoAddresses(demo.url);

    for (const [route, outcomes] of Object.entries(ROUTES)) {
      const address = addressOf(route);
      const outcome = outcomes[role] ?? outcomes.others;
      if (!outcome) continue;
      // Rights do not depend on the width, so an admin and the organiser each take one for what they share.
      const isShared = (outcomes.admin ?? outcomes.others) === (outcomes.orga ?? outcomes.others);
      if (isShared && role === (hasTouch ? 'orga' : 'admin')) continue;
      await test.step(route, async () => {
        await moveTo(page, address);
        if (typeof outcome === 'object' && 'leadsTo' in outcome) {
          // The sign-in form remembers where the visitor was going.
          const returnTo = outcome.leadsTo === '/auth' ? address : null;
          const path = addressOf(outcome.leadsTo);
          await expect(page).toHaveURL(
            ({ pathname, searchParams }) => pathname === path && searchParams.get('returnTo') === returnTo,
          );
          return;
        }
        await expect.soft(main).toContainText(outcome);
        await expect(page).toHaveURL(demo.url + address);
        await expect(page).toHaveTitle(/. · Coulisses$/);
        await checkIfNew(page, route, role);
        await expect(main).not.toContainText(/Erreur lors du chargement|n’ont pas pu être actualisées/);
      });
    }
  });
}
