import { expect } from '@playwright/test';
import { field, fill, follow, openTab, press, signInToDemo } from '../support/actions.js';
import { apiAs } from '../support/api.js';
import { checkScreen } from '../support/check-screen.js';
import { demoAccount, demoApi, openAs } from '../support/demo.js';
import { test } from '../support/fixtures.js';
import { waitForMail } from '../support/mailbox.js';
import { EVENT } from '../support/story.js';

const FORBIDDEN = 'Vous n’avez pas les permissions pour gérer cet événement.';

test('a new organiser creates an event, shares it, edits it and brings in a game master', async ({
  demo,
  newPerson,
}) => {
  const [owner, guest] = [await newPerson(), await newPerson()];
  const [player, gameMaster] = [demoAccount('joueur192'), demoAccount('joueur193')];
  const admin = await demoApi(demo.url, 'admin');

  const { data } = await admin<{ managedUsers: { items: { id: string }[] } }>(
    '{ managedUsers(filter: { search: "joueur191@example.org" }) { items { id } } }',
  );
  const grant = 'mutation ($id: ID!) { grantRole(userId: $id, role: ORGANIZER, reason: "Un bal") { id } }';
  expect((await admin(grant, data.managedUsers.items[0])).errors).toBeUndefined();

  await test.step('the wizard survives a reload and a refusal', async () => {
    await openAs(owner, `${demo.url}/create-event`, demoAccount('joueur191'));
    await fill(owner, { Titre: EVENT.title });
    const picture = { name: 'affiche.png', mimeType: 'image/png', buffer: await owner.screenshot() };
    await owner.locator('input[type="file"]').setInputFiles(picture);
    await expect(owner.getByRole('img', { name: 'Couverture choisie' })).toBeVisible();
    await press(owner, 'Continuer');
    await field(owner, 'Date et heure').pressSequentially('0105');
    await press(owner, 'Continuer');
    await expect(field(owner, 'Date et heure')).toHaveJSProperty('validity.customError', true);
    await fill(owner, { 'Date et heure': EVENT.date, Lieu: EVENT.location });

    await owner.reload();
    await expect(field(owner, 'Lieu')).toHaveValue(EVENT.location);
    await press(owner, 'Continuer');
    await fill(owner, { 'Nombre de places': '8', 'Minimum de participants': '12', 'Prix en euros': '85.50' });
    await press(owner, 'Continuer');
    await expect(field(owner, 'Minimum de participants')).toHaveAttribute('aria-invalid', 'true');
    await expect(field(owner, 'Minimum de participants')).toBeFocused();
    await checkScreen(owner, 'refused step');

    await fill(owner, { 'Minimum de participants': '6' });
    await press(owner, 'Continuer');
    await press(owner, 'Créer l’événement');
    await expect(owner.getByRole('heading', { level: 1, name: EVENT.title })).toBeVisible();
    expect(await owner.evaluate(() => Object.keys(localStorage).join())).not.toContain('event-draft');
  });
  const id = owner.url().split('/').at(-1);

  try {
    const link = await test.step('a visitor opens the copied link', async () => {
      await owner.context().grantPermissions(['clipboard-read', 'clipboard-write']);
      await press(owner, 'Partager');
      await press(owner, 'Copier');
      await expect(owner.getByText('Lien copié')).toBeVisible();
      await press(owner, 'Fermer');
      const copied = await owner.evaluate(() => navigator.clipboard.readText());
      await guest.goto(copied);
      await expect(guest.getByRole('main')).toContainText(/Le Bal des Cendres.*Valombre.*85,50/s);
      await expect(guest.getByRole('region', { name: 'Affiche' }).locator('img')).toBeVisible();
      return copied;
    });

    await test.step('a new place is told to the registrant', async () => {
      const api = await apiAs(demo.url, player);
      await api('mutation ($id: ID!) { register(eventId: $id) { id } }', { id });
      await owner.reload();
      await follow(owner, 'Gérer');
      await openTab(owner, 'Infos');
      await press(owner, 'Modifier');
      await fill(owner, { Lieu: 'Abbaye de Sénanque' });
      await expect(owner.getByRole('checkbox', { name: 'Prévenir les personnes inscrites' })).toBeChecked();
      await checkScreen(owner, 'infos');
      await press(owner, 'Sauvegarder');
      await expect(owner.getByRole('definition').filter({ hasText: 'Abbaye de Sénanque' })).toBeVisible();
      await waitForMail(demo.outbox, player.email, 'Abbaye de Sénanque');
    });

    await test.step('a game master is invited, and accepts', async () => {
      await owner.goto(`${link}/manage/team`);
      await press(owner, 'Inviter un membre');
      await fill(owner, { 'Adresse e-mail': gameMaster.email });
      await press(owner, 'Envoyer l’invitation');
      await guest.goto((await waitForMail(demo.outbox, gameMaster.email, '/user/invitations')).link);
      await signInToDemo(guest, 'joueur193');
      await press(guest, 'Accepter');
      await expect(guest).toHaveURL(`${link}/manage`);
    });

    await test.step('they read the team and the story, and change nothing', async () => {
      await guest.getByRole('link', { name: /^Équipe/ }).click();
      await expect(guest.getByRole('list', { name: 'Membres de l’équipe' })).toContainText('Maître du jeu');
      await expect(guest.getByRole('button', { name: 'Inviter un membre' })).toHaveCount(0);

      await guest.goto(`${link}?tab=scenario`);
      await expect(guest.getByText('Aucun scénario défini')).toBeVisible();
      await expect(guest.getByRole('button', { name: 'Ajouter une intrigue' })).toHaveCount(0);
      await expect(guest.getByRole('link', { name: 'Modifier l’événement' })).toHaveCount(0);
      await expect(guest.getByRole('tab', { disabled: true })).toHaveText(['Stats']);

      await guest.goto(`${link}/edit`);
      await expect(guest.getByText(FORBIDDEN)).toBeVisible();
      const api = await apiAs(demo.url, gameMaster);
      const edit = 'mutation ($id: ID!) { updateEvent(id: $id, input: { title: "Autre" }) { id } }';
      expect((await api(edit, { id })).errors).toMatchObject([{ extensions: { code: 'FORBIDDEN' } }]);
    });
  } finally {
    // Other tests read the demo's lists.
    const removal = 'mutation ($id: ID!) { cancelEvent(id: $id) { id } deleteEvent(id: $id) { id } }';
    expect.soft((await admin(removal, { id })).errors).toBeUndefined();
  }
});
