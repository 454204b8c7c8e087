import { expect, type Route } from '@playwright/test';
import { fill, follow, openTab, press, signInToDemo } from './support/actions.js';
import { checkScreen } from './support/check-screen.js';
import { demoAccount, demoApi, openAs } from './support/demo.js';
import { test } from './support/fixtures.js';
import { EVENT_TITLE } from './support/routes.js';

test.use({ colorScheme: 'dark' });

interface DemoEvent {
  id: string;
  currentParticipants: number;
  myRegistration: { sheets: { name: string }[] } | null;
}

async function eventsOf(url: string, mailbox: string, involvement: string): Promise<DemoEvent[]> {
  const api = await demoApi(url, mailbox);
  const { data } = await api<{ events: { items: DemoEvent[] } }>(
    'query ($filter: EventFilter) { events(filter: $filter) { items { id currentParticipants myRegistration { sheets { name } } } } }',
    { filter: { involvement } },
  );
  return data.events.items;
}

test('a visitor browses by night, with the filters in the URL', async ({ demo, newPerson }) => {
  const page = await newPerson();
  await page.goto(`${demo.url}/nulle/part`);
  await expect(page).toHaveURL(`${demo.url}/`);
  await expect(page.getByText('toutes les données sont fictives')).toBeVisible();
  await expect(page.locator('html')).toHaveClass('dark');
  await checkScreen(page, 'home');

  await follow(page, 'Découvrir');
  await press(page, 'Passés');
  await expect(page.getByText('Terminé', { exact: true }).first()).toBeVisible();
  await checkScreen(page, 'past events');
  await page.getByRole('searchbox').pressSequentially('zzz yyy');
  await page.reload();
  await expect(page).toHaveURL(/period=past&q=zzz\+yyy$/);
  await expect(page.getByText('Aucun événement trouvé')).toBeVisible();

  await press(page, 'Passer en mode clair');
  await page.goto(`${demo.url}/events/inconnu`);
  await expect(page.getByRole('heading', { name: 'Événement non trouvé' })).toBeVisible();
  await expect(page.locator('html')).not.toHaveClass('dark');
  await checkScreen(page, 'not found');
});

test('a player reads their sheet, and signing out leaves nothing of it', async ({ demo, newPerson }) => {
  const events = await eventsOf(demo.url, 'joueur1', 'REGISTERED');
  const event = events.find(({ myRegistration }) => myRegistration?.sheets.length);
  const page = await newPerson();
  await page.goto(`${demo.url}/events/${event?.id}/sheet`);
  await checkScreen(page, 'sign in');
  await signInToDemo(page, 'joueur1');
  await expect(page.getByRole('article')).toContainText(String(event?.myRegistration?.sheets[0]?.name));
  await checkScreen(page, 'sheet');

  await follow(page, 'Retour à l’événement');
  await expect(page.getByRole('link', { name: 'Lire ma fiche' })).toBeVisible();
  await checkScreen(page, 'event');
  await press(page, 'Déconnexion');
  await expect(page.getByRole('link', { name: 'Découvrir' })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('tab', { name: 'Aperçu' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Lire ma fiche' })).toBeHidden();
});

test('an organiser finds one player among 150', async ({ demo, newPerson }) => {
  const events = await eventsOf(demo.url, 'orga', 'TEAM');
  const largest = events.find(({ currentParticipants }) => currentParticipants >= 150);
  const page = await newPerson();
  await page.goto(`${demo.url}/user/events`);
  await signInToDemo(page, 'orga');
  await checkScreen(page, 'my events');

  await page.goto(`${demo.url}/events/${largest?.id}?tab=participants`);
  const rows = page.getByRole('list', { name: 'Participants' }).getByRole('listitem');
  await press(page, 'Liste');
  await expect(page).toHaveURL(/view=list/);
  await press(page, 'Page suivante');
  await expect(rows).toHaveCount(20);
  await checkScreen(page, 'participants');
  await page.getByRole('searchbox').fill('JOUEUR42@');
  await expect(rows).toHaveText([/joueur42@example\.org/]);

  await rows.getByRole('link', { name: 'Voir détails' }).click();
  await expect(page.getByRole('region', { name: 'Profil' })).toContainText(/Contact d’urgence.*Régime/);
  await checkScreen(page, 'participant');
  await follow(page, 'Retour aux participants');
  await expect(rows).toHaveCount(1);
  await rows.getByRole('button', { name: 'Annuler l’inscription' }).click();
  await checkScreen(page, 'cancel a registration');
  await press(page, 'Revenir');

  await page.goto(`${demo.url}/events/${largest?.id}?tab=characters`);
  await expect(page.getByRole('tab', { selected: true })).toHaveText('Personnages');
  for (const tab of ['Personnages', 'Scénario', 'Messages']) {
    await openTab(page, tab);
    await checkScreen(page, tab);
  }
});

test(
  'a wrong password offers a new verification link, and a player may not create events',
  { tag: '@one-width' },
  async ({ demo, newPerson }) => {
    const page = await newPerson();
    await page.goto(`${demo.url}/create-event`);
    await fill(page, { 'Adresse e-mail': 'joueur3@example.org', 'Mot de passe': 'pas le bon' });
    await press(page, 'Se connecter');
    await press(page, 'Renvoyer le lien de vérification');
    await expect(page.getByText('Si cette adresse attend une vérification')).toBeVisible();
    await checkScreen(page, 'wrong password');
    await signInToDemo(page, 'joueur3');
    await expect(page.getByRole('alert')).toContainText('privilèges d’organisateur');
    await checkScreen(page, 'creation refused');
  },
);

test(
  'an admin who plays is asked before the story shows',
  { tag: '@one-width' },
  async ({ demo, newPerson }) => {
    const page = await newPerson();
    await openAs(page, demo.url, demoAccount('superadmin'));
    await page.getByRole('listitem').filter({ hasText: 'Planifié' }).getByRole('link').first().click();
    await page.getByRole('button', { name: 'S’inscrire' }).click();
    await expect(page.getByText('Votre inscription est confirmée')).toBeVisible();
    await openTab(page, 'Scénario');
    await expect(page.getByText('Vous jouez dans cet événement')).toBeVisible();
    await checkScreen(page, 'spoiler warning');
    await press(page, 'Afficher les secrets');
    await expect(page.getByRole('heading', { name: 'Scénario et Intrigues' })).toBeVisible();
  },
);

test(
  'the home page and an event each send less than 260 kB of gzipped script',
  { tag: '@one-width' },
  async ({ demo, newPerson }) => {
    const page = await newPerson();
    async function checkScripts(): Promise<void> {
      const files = await page.evaluate(() =>
        performance.getEntriesByType('resource').map(({ name }) => name),
      );
      // The browser itself got Brotli, which is smaller.
      const sizes = await Promise.all(
        files
          .filter((file) => file.endsWith('.js'))
          .map(async (file) => {
            const { headers } = await fetch(file, { method: 'HEAD', headers: { 'accept-encoding': 'gzip' } });
            return Number(headers.get('content-length') ?? NaN);
          }),
      );
      const total = sizes.reduce((sum, size) => sum + size, 0);
      expect(total).toBeGreaterThan(0);
      expect(total).toBeLessThan(260_000);
    }

    await page.goto(demo.url);
    await expect(page.locator('.splash')).toHaveCount(0);
    const path = await page.getByRole('link', { name: EVENT_TITLE }).getAttribute('href');
    await checkScripts();
    // Its description has no Markdown, whose parser comes on top, once the text is already on screen.
    await page.goto(demo.url + path);
    await expect(page.getByRole('region', { name: 'Description' })).toContainText('Novembre 1923');
    await checkScripts();
  },
);

test(
  'the server’s preview stays until the page is ready, which takes its place without moving',
  { tag: '@both-widths' },
  async ({ demo, newPerson }) => {
    const page = await newPerson();
    const title = page.getByRole('heading', { level: 1 });
    async function open(address: string, lastQuery: string): Promise<void> {
      const held = new Promise<Route>((resolve) => {
        void page.route('**/graphql', (route) =>
          route.request().postData()?.includes(`query ${lastQuery}(`) ? resolve(route) : route.continue(),
        );
      });
      await page.goto(address);
      const route = await held;
      await page.evaluate(() => document.fonts.ready);
      await expect(page.locator('.splash h1')).toBeVisible();
      await expect(page.getByRole('status')).toHaveCount(0);
      const before = await title.boundingBox();
      await route.continue();
      await expect(page.locator('.splash')).toHaveCount(0);
      expect(await title.boundingBox()).toEqual(before);
      await page.unrouteAll({ behavior: 'ignoreErrors' });
    }

    await open(demo.url, 'EventList');
    const path = await page.getByRole('link', { name: EVENT_TITLE }).getAttribute('href');
    await open(demo.url + path, 'EventPage');
  },
);

test('a failed read offers to try again', { tag: '@one-width' }, async ({ demo, page }) => {
  await page.route('**/graphql', (route) =>
    route.request().postData()?.includes('EventList') ? route.abort() : route.continue(),
  );
  await page.goto(`${demo.url}/events`);
  await expect(page.getByRole('alert')).toContainText('Erreur lors du chargement');
  await checkScreen(page, 'error');
  await page.unrouteAll();
  await press(page, 'Réessayer');
  await expect(page.getByRole('heading', { level: 3 }).first()).toBeVisible();
});

test.describe('on a wide screen', { tag: '@one-width' }, () => {
  test('the side panel folds from the keyboard, except while typing, and stays folded', async ({
    demo,
    newPerson,
  }) => {
    const page = await newPerson();
    const panel = page.getByRole('navigation', { name: 'Panneau latéral' });
    await openAs(page, `${demo.url}/events`, demoAccount('joueur2'));
    await page.getByRole('searchbox').press('Control+b');
    await expect(panel).toHaveCSS('width', '224px');
    await page.getByRole('main').press('Control+b');
    await page.reload();
    await expect(panel).toHaveCSS('width', '56px');
    await checkScreen(page, 'folded panel');
  });
});
