import { expect } from '@playwright/test';
import { field, fill, follow, openTab, press, submitDialog } from '../support/actions.js';
import { checkScreen } from '../support/check-screen.js';
import { demoAccount, demoApi, openAs } from '../support/demo.js';
import { test } from '../support/fixtures.js';
import { waitForMail } from '../support/mailbox.js';
import { EVENT } from '../support/story.js';

const PROJECT = 'Un huis clos dans un phare.';
const ANSWER = 'Beau projet, bienvenue en coulisses.';
const TITLE = 'La Veillée du phare';

test(
  'a role request leads to a first event, and to a line of the journal',
  { tag: '@one-width' },
  async ({ demo, newPerson }) => {
    const [player, admin] = [await newPerson(), await newPerson()];
    const account = demoAccount('joueur111');

    await test.step('a player asks for the role', async () => {
      await openAs(player, `${demo.url}/create-event`, account);
      await fill(player, { 'Votre projet': PROJECT });
      await press(player, 'Demander le rôle d’organisateur');
      await expect(player.getByText('Demande en attente')).toBeVisible();
    });

    const name = await test.step('an admin approves, with a note', async () => {
      await openAs(admin, `${demo.url}/admin/roles`, demoAccount('admin'));
      await follow(admin, 'Traiter les demandes');
      const request = admin.getByRole('listitem').filter({ hasText: PROJECT });
      const requester = await request.getByRole('link').innerText();
      await press(request, 'Approuver');
      await fill(admin, { Notes: ANSWER });
      await submitDialog(admin, 'Approuver');
      await expect(request).toHaveCount(0);
      await press(admin, 'Approuvées');
      await expect(request).toContainText(ANSWER);
      return requester;
    });

    await test.step('the player is told, and creates an event', async () => {
      await waitForMail(demo.outbox, account.email, ANSWER);
      await player.reload();
      await fill(player, { Titre: TITLE });
      await press(player, 'Continuer');
      await fill(player, { 'Date et heure': EVENT.date, Lieu: EVENT.location });
      await press(player, 'Continuer');
      await fill(player, { 'Nombre de places': '8' });
      await press(player, 'Continuer');
      await press(player, 'Créer l’événement');
      await expect(player.getByRole('heading', { level: 1, name: TITLE })).toBeVisible();
    });

    try {
      await test.step('the journal says who approved, and why', async () => {
        await openTab(admin, 'Audit');
        await press(admin, 'Filtres avancés');
        await field(admin, 'Personne concernée').fill(account.email);
        await admin.getByRole('button', { name: account.email }).click();
        await expect(admin).toHaveURL(/&on=/);
        const lines = admin.getByRole('list', { name: 'Journal d’audit' }).getByRole('listitem');
        await expect(lines.filter({ hasNotText: name })).toHaveCount(0);
        const approval = lines.filter({ hasText: 'a accepté la demande' });
        await expect(approval).toContainText(ANSWER);
        await expect(approval.getByRole('link', { name })).toHaveAttribute('href', /^\/admin\/users\/./);
        await checkScreen(admin, 'journal');
      });
    } finally {
      // Other tests read the demo's lists.
      const api = await demoApi(demo.url, 'admin');
      const id = player.url().split('/').at(-1);
      expect
        .soft((await api('mutation ($id: ID!) { deleteEvent(id: $id) { id } }', { id })).errors)
        .toBeUndefined();
    }
  },
);
