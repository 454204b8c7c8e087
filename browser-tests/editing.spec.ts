import { expect, type Page } from '@playwright/test';
import { leaveEditor, registerPanel, writeCharacter } from './journey/steps.js';
import { ORGANIZER } from './support/accounts.js';
import { field, fill, follow, openTab, press, submitDialog } from './support/actions.js';
import { apiAs } from './support/api.js';
import { checkScreen } from './support/check-screen.js';
import { openAs } from './support/demo.js';
import { test as base } from './support/fixtures.js';
import { COUNTESS, EVENT, INTRIGUE } from './support/story.js';

interface Desk {
  /** The organiser, on their event's page. */
  page: Page;
  /** The same event, changed from somewhere else. */
  editElsewhere: (input: object) => Promise<unknown>;
}

const test = base.extend<{ desk: Desk }>({
  async desk({ demo, newPerson }, provide) {
    const api = await apiAs(demo.url, ORGANIZER);
    // Unlisted: the demo is shared.
    const { data } = await api<{ createEvent: { id: string } }>(
      'mutation ($title: String!) { createEvent(input: { title: $title, visibility: RESTRICTED }) { id } }',
      EVENT,
    );
    const { id } = data.createEvent;

    const page = await newPerson();
    await page.clock.install();
    await openAs(page, `${demo.url}/events/${id}`, ORGANIZER);
    await provide({
      page,
      editElsewhere: (input) =>
        api('mutation ($id: ID!, $input: UpdateEventInput!) { updateEvent(id: $id, input: $input) { id } }', {
          id,
          input,
        }),
    });
  },
});

test(
  'editing an event loses no text, to a refusal or to a conflict',
  { tag: '@one-width' },
  async ({ desk: { page, editElsewhere } }) => {
    await follow(page, 'Modifier l’événement');
    await fill(page, { Titre: 'Le Bal des Braises', 'Durée en heures': '0' });
    await press(page, 'Sauvegarder');
    await expect(field(page, 'Durée en heures')).toHaveAttribute('aria-invalid', 'true');
    await checkScreen(page, 'refused field');
    await page.evaluate(() => history.back());
    await press(page.getByRole('alertdialog'), 'Revenir');
    await expect(field(page, 'Titre')).toHaveValue('Le Bal des Braises');

    await editElsewhere({ title: 'Le Bal des Ombres', location: 'Abbaye de Sénanque' });
    await fill(page, { 'Durée en heures': '6' });
    await press(page, 'Sauvegarder');
    await expect(page.getByRole('alert')).toContainText('Le Bal des Ombres');
    await expect(field(page, 'Titre')).toHaveValue('Le Bal des Braises');
    await checkScreen(page, 'conflict');

    await press(page, 'Garder ma version');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Le Bal des Braises');
    await expect(page.getByRole('list', { name: 'Détails pratiques' })).toContainText(
      /6\sheures.*Abbaye de Sénanque/,
    );

    await page.getByText('Modifier champ par champ').click();
    await openTab(page, 'Avancé');
    await press(page, 'Modifier : Statut');
    const dialog = page.getByRole('dialog');
    await expect(dialog.getByRole('option')).toHaveText(['Planifié', 'Confirmé', 'Annulé']);
    await field(dialog, 'Statut').selectOption('Annulé');
    await press(dialog, 'Continuer');
    await fill(dialog, { 'Votre message': 'Le château a brûlé.' });
    await submitDialog(page, 'Annuler l’événement');
    await expect(registerPanel(page)).toContainText(/Cet événement est annulé.*Le château a brûlé/);
  },
);

test(
  'the page follows changes made elsewhere, and leaves an open form alone',
  { tag: '@one-width' },
  async ({ desk: { page, editElsewhere } }) => {
    await openTab(page, 'Personnages');
    await press(page, 'Ajouter manuellement');
    await fill(page, { 'Nom du personnage': COUNTESS.name });

    await editElsewhere({ title: 'Le Bal des Ombres' });
    await page.clock.fastForward(30_000);
    await expect(page).toHaveTitle('Le Bal des Ombres · Coulisses');

    await page.keyboard.press('Escape');
    await expect(page.getByRole('alertdialog')).toContainText('Abandonner vos modifications');
    await checkScreen(page, 'unsaved text');
    await press(page, 'Revenir');
    await expect(field(page, 'Nom du personnage')).toHaveValue(COUNTESS.name);
    await press(page, 'Annuler');
    await press(page, 'Abandonner');
    await expect(page.getByRole('button', { name: 'Ajouter manuellement' })).toBeFocused();
  },
);

test('edits, deletions and cancellations show without a reload', async ({ desk: { page }, hasTouch }) => {
  await openTab(page, 'Personnages');
  await writeCharacter(page, COUNTESS);
  await press(page, `Modifier ${COUNTESS.name}`);
  await fill(page, { Description: 'La veuve du duc.' });
  await leaveEditor(page);
  await expect(page.getByText('La veuve du duc.')).toBeVisible();

  await press(page, `Supprimer ${COUNTESS.name}`);
  await expect(page.getByText('Aucun personnage', { exact: true })).toBeVisible();
  await press(page, 'Annuler la suppression');
  await expect(page.getByText('La veuve du duc.')).toBeVisible();

  await openTab(page, 'Scénario');
  await press(page, 'Ajouter une intrigue');
  await fill(page, { Titre: 'Brouillon' });
  await submitDialog(page, 'Créer l’intrigue');
  await fill(page, { Titre: INTRIGUE.title });
  await leaveEditor(page);
  await press(page, `Supprimer ${INTRIGUE.title}`);
  await expect(page.getByText('Aucun scénario défini')).toBeVisible();

  await openTab(page, 'Aperçu');
  await press(page, 'S’inscrire - Gratuit');
  await expect(page.getByText('1 participant')).toBeVisible();
  // A phone's panel opens on the participants, and a wider screen links to them.
  await follow(page, 'Gérer');
  if (!hasTouch) {
    await page.getByRole('link', { name: /^Participants/ }).click();
    await press(page, 'Liste');
  }
  await page
    .getByRole('list', { name: 'Participants' })
    .getByRole('button', { name: 'Annuler l’inscription' })
    .click();
  await submitDialog(page, 'Annuler l’inscription');
  await expect(page.getByRole('button', { name: 'Annulés (1)' })).toBeVisible();
  if (!hasTouch) await follow(page, 'Retour à la gestion');
  await follow(page, 'Retour à l’événement');
  await expect(page.getByText('0 participant')).toBeVisible();
});
