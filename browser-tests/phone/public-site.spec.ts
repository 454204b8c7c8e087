import { expect } from '@playwright/test';
import { field, fill, follow, press } from '../support/actions.js';
import { checkScreen } from '../support/check-screen.js';
import { demoAccount, demoApi, openAs } from '../support/demo.js';
import { test } from '../support/fixtures.js';
import { waitForMail } from '../support/mailbox.js';

test('a visitor narrows the events, and the address keeps the filters', async ({ demo, newPerson }) => {
  const page = await newPerson();
  const titles = page.getByRole('heading', { level: 3 });
  await page.goto(`${demo.url}/events`);
  await press(page, 'Filtres');
  await fill(page, { Lieu: 'champignonniere', 'Prix maximum': 'cher' });
  await expect(page.getByText('Saisissez un montant')).toBeVisible();
  await expect(titles).toHaveText(['Station Perséphone']);
  await checkScreen(page, 'filters');

  await fill(page, { 'Prix maximum': '0' });
  await page.reload();
  await expect(page.getByRole('button', { name: 'Filtres (2)' })).toHaveAttribute('aria-expanded', 'false');
  await expect(page.getByText('Aucun événement trouvé')).toBeVisible();
  await press(page, 'Réinitialiser les filtres');
  await expect(page).toHaveURL(`${demo.url}/events`);

  await follow(page, 'Station Perséphone');
  const tag = page.getByRole('definition').getByRole('link').first();
  const name = await tag.innerText();
  await tag.click();
  await press(page, 'Filtres (1)');
  await expect(page.getByRole('button', { name, exact: true })).toHaveAttribute('aria-pressed', 'true');
  await expect(titles).toContainText(['Station Perséphone']);
  await expect(page.getByRole('listitem').filter({ hasNotText: name })).toHaveCount(0);
});

test('a visitor searches the FAQ, then writes to the support', async ({ demo, newPerson }) => {
  const page = await newPerson();
  const questions = page.getByRole('list', { name: 'Questions' }).getByRole('listitem');
  await page.goto(demo.url);
  await follow(page, 'FAQ / Aide');
  await expect(questions).toHaveCount(8);
  await page.getByRole('searchbox').fill('PROBLEME technique');
  await questions.getByText('problème technique').first().click();
  await expect(questions.getByRole('paragraph').first()).toBeVisible();
  await press(page, 'Personnages');
  await expect(page.getByText('Aucune question trouvée')).toBeVisible();
  const support = await page.getByRole('link', { name: '@' }).innerText();

  await follow(page, 'Nous contacter');
  await expect(field(page, 'Site web')).toBeHidden();
  await press(page, 'Envoyer le message');
  await expect(page.getByText('Ce champ est obligatoire.')).toHaveCount(2);

  for (const message of ['Ma lanterne reste éteinte.', 'Elle s’est rallumée.']) {
    await fill(page, { 'Adresse e-mail': 'zoe@example.org', Message: message });
    // A test types faster than a person: it may be told to try again, and its text must still be there.
    await expect(async () => {
      await press(page, 'Envoyer le message');
      await expect(page.getByText('Votre message a bien été envoyé')).toBeVisible({ timeout: 3000 });
    }).toPass({ timeout: 30_000 });
    await waitForMail(demo.outbox, support, message);
    await press(page, 'Écrire un autre message');
  }
});

test('a player’s bar counts unread messages, and its menu leads everywhere else', async ({
  demo,
  newPerson,
}) => {
  const page = await newPerson();
  const bar = page.getByRole('navigation', { name: 'Navigation principale' });
  const api = await demoApi(demo.url, 'joueur181');
  await api('mutation { markNotificationsRead { id } markAnnouncementsRead { id } }');
  await page.clock.install();
  await openAs(page, demo.url, demoAccount('joueur181'));
  await expect(bar.getByRole('link')).toHaveText(['Accueil', 'Événements', 'Mon espace', 'Messages']);

  const { data } = await api<{ me: { id: string } }>('{ me { id } }');
  const other = await demoApi(demo.url, 'joueur182');
  await other('mutation ($id: ID!) { requestContact(userId: $id) { id } }', data.me);
  await page.clock.fastForward(60_000);
  await expect(bar.getByRole('link', { name: 'Messages (1 non lu)' })).toBeVisible();

  await press(bar, 'Menu');
  const menu = page.getByRole('dialog', { name: 'Menu' });
  await expect(menu.getByRole('link')).toHaveCount(13);
  await checkScreen(page, 'menu');
  await follow(menu, 'Contact');
  await expect(menu).toBeHidden();
  await expect(field(page, 'Adresse e-mail')).toHaveValue('joueur181@example.org');

  await follow(bar, 'Événements');
  await follow(page, 'Station Perséphone');
  await follow(page, 'Écrire à l’équipe');
  await expect(page.getByRole('textbox')).toBeVisible();
  await expect(page.getByRole('heading', { name: /Station Perséphone/ })).toBeVisible();
});
