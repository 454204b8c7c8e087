import { expect, type Page } from '@playwright/test';
import { signInToDemo } from './support/actions.js';
import { checkScreen } from './support/check-screen.js';
import { test } from './support/fixtures.js';
import { EVENT_TITLE, ROLES, ROUTES } from './support/routes.js';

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
  // Without the ids that React generates.
  const markup = (await page.getByRole('main').innerHTML()).replace(/_r_\w+_/g, '');
  if (checkedPages.has(role) && checkedPages.has(markup)) return;
  checkedPages.add(role).add(markup);
  await checkScreen(page, route);
}

for (const role of ROLES) {
  test(`${role} gets content or a redirect on every route`, async ({ demo, newPerson, colorScheme }) => {
    const page = await newPerson();
    const main = page.getByRole('main');
    await page.goto(role === 'visitor' ? demo.url : `${demo.url}/auth`);
    if (role !== 'visitor') await signInToDemo(page, role);
    await expect(page.locator('html.dark')).toHaveCount(colorScheme === 'dark' ? 1 : 0);
    const eventPath = await main.getByRole('link', { name: EVENT_TITLE }).getAttribute('href');

    for (const [route, outcomes] of Object.entries(ROUTES)) {
      const address = route.replace('/events/:id', String(eventPath));
      const outcome = outcomes[role] ?? outcomes.others;
      await test.step(route, async () => {
        await moveTo(page, address);
        if (typeof outcome === 'object' && 'leadsTo' in outcome) {
          // The sign-in form remembers where the visitor was going.
          const returnTo = outcome.leadsTo === '/auth' ? address : null;
          await expect(page).toHaveURL(
            ({ pathname, searchParams }) =>
              pathname === outcome.leadsTo && searchParams.get('returnTo') === returnTo,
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
