import { expect, type Page } from '@playwright/test';
import { field, follow, press, signInToDemo } from '../support/actions.js';
import { checkScreen } from '../support/check-screen.js';
import { demoAccount, demoApi, openAs } from '../support/demo.js';
import { test } from '../support/fixtures.js';

const PLAYER = 'joueur131@example.org';
const REASON = 'Téléphone perdu pendant le jeu';

/** Pastes, since the editor would close each typed bracket and quote. */
async function write(page: Page, editor: string, text: string): Promise<void> {
  await page.getByRole('textbox', { name: editor }).press('ControlOrMeta+a');
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press('ControlOrMeta+v');
}

test(
  'the playground serves an admin, then an organiser, with no outside network',
  { tag: '@one-width' },
  async ({ demo, newPerson }) => {
    const page = await newPerson();
    const outside: string[] = [];
    await page.context().route(
      ({ origin }) => origin !== new URL(demo.url).origin,
      (route) => {
        outside.push(route.request().url());
        return route.abort();
      },
    );
    const query = page.getByRole('region', { name: 'Operation Editor' });
    const answer = page.getByRole('region', { name: 'Result Window' });
    const admin = await demoApi(demo.url, 'admin');

    await test.step('an admin runs a support query and reads the docs', async () => {
      await openAs(page, `${demo.url}/admin/playground`, demoAccount('admin'));
      await expect(query).toContainText('TrouverUnePersonne');
      await write(page, 'Variables', JSON.stringify({ recherche: PLAYER }));
      await press(page, 'Exécuter');
      await expect(answer).toContainText(/"total":\s1,/);
      await expect(answer).toContainText(PLAYER);

      await press(page, 'Documentation');
      const docs = page.getByRole('complementary', { name: 'Documentation du schéma' });
      await docs.getByText('Query', { exact: true }).first().click();
      await expect(docs).toContainText('Public events and the viewer');
      await press(page, 'Documentation');
    });

    await test.step('a mutation leaves its line in the journal', async () => {
      const id = /"id":\s"([^"]+)"/.exec(await answer.innerText())?.[1];
      await checkScreen(page, 'playground');
      await write(
        page,
        'Requête',
        `mutation { endUserSessions(id: "${id}", reason: "${REASON}") { sessionCount } }`,
      );
      const shellRefreshed = page.waitForRequest((request) =>
        /query Viewer\b/.test(request.postData() ?? ''),
      );
      await press(page, 'Exécuter');
      await expect(answer).toContainText(/"sessionCount":\s0/);
      await shellRefreshed;

      const { data } = await admin(
        'query ($id: ID) { auditEntries(filter: { userId: $id }, limit: 1) { items { reason actor { email } } } }',
        { id },
      );
      expect(data).toEqual({
        auditEntries: { items: [{ reason: REASON, actor: { email: 'admin@example.org' } }] },
      });
    });

    await test.step('the next user of the browser finds none of it, and has only their own rights', async () => {
      await press(page, 'Déconnexion');
      await follow(page.getByRole('banner'), 'Connexion');
      await signInToDemo(page, 'orga');
      // Without a reload, which would empty the memory anyway.
      await page.evaluate(() => {
        history.pushState(null, '', '/user/settings?tab=tokens');
        dispatchEvent(new PopStateEvent('popstate'));
      });
      await follow(page, 'Ouvrir l’explorateur d’API');
      await expect(query).toContainText('MesEvenements');
      await expect(field(page, 'Requêtes prêtes à l’emploi').getByRole('option')).toHaveCount(2);
      await expect(page.getByRole('main')).not.toContainText(/joueur131|endUserSessions|sessionCount/);
      const stored = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
      expect(stored).not.toMatch(/joueur131|endUserSessions|eyJ/);

      await write(page, 'Requête', '{ managedUsers { total } }');
      await press(page, 'Exécuter');
      await expect(answer).toContainText('FORBIDDEN');
    });

    expect(outside).toEqual([]);
  },
);
