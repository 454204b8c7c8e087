import { expect } from '@playwright/test';
import { fill, follow, press, submitDialog } from '../support/actions.js';
import { checkScreen } from '../support/check-screen.js';
import { demoAccount, openAs } from '../support/demo.js';
import { test } from '../support/fixtures.js';
import { waitForMail } from '../support/mailbox.js';

const REPLY = 'Elle peut jouer dès que vous avez donné votre accord.';
const QUESTION = 'Peut-on venir avec son chien';

test(
  'a superadmin answers and closes a contact message, then adds and removes a question of the FAQ',
  { tag: '@one-width' },
  async ({ demo, newPerson }) => {
    const page = await newPerson();
    await openAs(page, `${demo.url}/dashboard`, demoAccount('superadmin'));
    await page.getByRole('link', { name: /\d\smessages? de contact/ }).click();

    const message = page.getByRole('article').filter({ hasText: 'Un premier GN à quatorze ans' });
    const sender = /\S+@\S+/.exec(await message.innerText())?.[0] ?? '';
    await press(message, 'Répondre');
    await fill(page, { 'Votre réponse': REPLY });
    await submitDialog(page, 'Envoyer la réponse');
    await expect(message).toHaveCount(0);
    await press(page, 'Répondus');
    await expect(message).toContainText(REPLY);
    await press(message, 'Clore');
    await expect(message).toHaveCount(0);
    await press(page, 'Clos');
    await expect(message.getByRole('button', { name: 'Rouvrir' })).toBeVisible();
    await waitForMail(demo.outbox, sender, REPLY);

    await page.goto(`${demo.url}/admin/settings?section=settings`);
    await press(page, 'Ajouter une question');
    await fill(page, { Question: QUESTION, Réponse: 'Demandez à l’équipe du jeu.' });
    await submitDialog(page, 'Publier');
    const entry = page.getByRole('listitem').filter({ hasText: QUESTION });
    await expect(entry).toContainText('Général');
    await checkScreen(page, 'site settings');
    await follow(page.getByRole('banner'), 'FAQ / Aide');
    await expect(page.getByRole('list', { name: 'Questions', exact: true })).toContainText(QUESTION);

    await page.goBack();
    await entry.getByRole('button', { name: 'Supprimer' }).click();
    await submitDialog(page, 'Supprimer');
    await expect(entry).toHaveCount(0);
  },
);
