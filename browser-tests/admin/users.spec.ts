import { expect } from '@playwright/test';
import { fill, press, submitDialog } from '../support/actions.js';
import { checkScreen } from '../support/check-screen.js';
import { demoAccount, demoApi, openAs } from '../support/demo.js';
import { test } from '../support/fixtures.js';

const TITLE = 'La Foire aux Masques';

test(
  'an admin suspends and activates an account, then hides and shows an event',
  { tag: '@one-width' },
  async ({ demo, newPerson }) => {
    const page = await newPerson();
    const { email } = demoAccount('joueur101');
    await openAs(page, `${demo.url}/admin/users`, demoAccount('admin'));

    await page.getByRole('searchbox').fill(email);
    await expect(page.getByRole('row')).toHaveCount(2);
    const row = page.getByRole('row').filter({ hasText: email });
    await row.getByRole('button', { name: 'Suspendre' }).click();
    await fill(page, { Motif: 'Propos injurieux' });
    await submitDialog(page, 'Suspendre');
    await expect(row).toContainText('Suspendu');
    await checkScreen(page, 'users');

    await row.getByRole('link', { name: 'Voir le profil' }).click();
    await expect(page.getByRole('alert')).toContainText('Propos injurieux');
    await expect(page.getByRole('list', { name: 'E-mails récents' })).toContainText(
      'Votre compte est suspendu',
    );
    await press(page, 'Activer');
    await fill(page, { Motif: 'Excuses présentées' });
    await submitDialog(page, 'Activer');
    await expect(page.getByRole('region', { name: 'Compte', exact: true })).toContainText('Actif');
    await checkScreen(page, 'user profile');

    const api = await demoApi(demo.url, 'admin');
    const { data } = await api<{ createEvent: { id: string } }>(
      'mutation ($title: String!) { createEvent(input: { title: $title, visibility: PUBLIC }) { id } }',
      { title: TITLE },
    );
    const { id } = data.createEvent;
    const isVisible = async (): Promise<boolean> => {
      const query = `{ event(id: "${id}") { title } }`;
      const response = await page.request.post(`${demo.url}/graphql`, { data: { query } });
      return (await response.text()).includes(TITLE);
    };

    await page.goto(`${demo.url}/admin/events?q=${TITLE}`);
    await press(page, `Masquer ${TITLE}`);
    await fill(page, { Motif: 'Annonce trompeuse' });
    await submitDialog(page, 'Masquer l’événement');
    await expect(page.getByRole('list', { name: 'Événements' })).toContainText('Annonce trompeuse');
    await checkScreen(page, 'moderated events');
    expect(await isVisible(), 'to a visitor').toBe(false);

    await press(page, `Réafficher ${TITLE}`);
    await fill(page, { Motif: 'Annonce corrigée' });
    await submitDialog(page, 'Réafficher l’événement');
    expect(await isVisible(), 'to a visitor').toBe(true);

    // Other tests count the demo's events.
    expect((await api(`mutation { deleteEvent(id: "${id}") { id } }`)).errors).toBeUndefined();
  },
);
