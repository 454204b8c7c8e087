import { expect } from '@playwright/test';
import { ORGANIZER } from '../support/accounts.js';
import { fill, follow, press, submitDialog } from '../support/actions.js';
import { apiAs } from '../support/api.js';
import { checkScreen } from '../support/check-screen.js';
import { openAs } from '../support/demo.js';
import { test } from '../support/fixtures.js';

const TITLE = 'La Nuit des Masques';
const MESSAGE = 'Le château est inondé.';

test('an organiser follows, cancels, deletes, restores and copies an event', async ({ site, newPerson }) => {
  await site.createUser('organizer', ORGANIZER);
  await site.start();
  const api = await apiAs(site.url, ORGANIZER);
  const { data } = await api<{ createEvent: { id: string } }>(
    `mutation { createEvent(input: { title: "${TITLE}", location: "Vitré", timeZone: "America/Toronto" }) { id } }`,
  );
  const { id } = data.createEvent;
  await api(`mutation {
    register(eventId: "${id}") { id }
    updateEvent(id: "${id}", input: { location: "Fougères" }) { id }
  }`);
  const page = await newPerson();
  const main = page.getByRole('main');
  const question = page.getByRole('alertdialog');
  await openAs(page, `${site.url}/events/${id}/manage`, ORGANIZER);

  await test.step('a chart has its table', async () => {
    await follow(main, 'Statistiques');
    const chart = page.getByRole('region', { name: 'Inscriptions par statut' });
    await expect(chart.getByRole('img', { name: 'Graphique' })).toContainText('Confirmées');
    await chart.getByText('Voir le tableau').click();
    await expect(chart.getByRole('row', { name: 'Confirmées' }).getByRole('cell')).toHaveText('1');
    await checkScreen(page, 'statistics');
    await page.goBack();
  });

  await test.step('an event with registrants is cancelled before it is deleted', async () => {
    await expect(main).toContainText('annulez-le avant de le supprimer');
    await expect(main.getByRole('button', { name: 'Supprimer l’événement' })).toHaveCount(0);
    await press(main, 'Annuler l’événement');
    await fill(page, { 'Votre message': MESSAGE });
    await submitDialog(page, 'Annuler l’événement');
    await follow(main, 'Retour à l’événement');
    await expect(page.getByRole('tab', { name: 'Aperçu' })).toBeVisible();
    await expect(main).toContainText(MESSAGE);
    await page.goBack();
  });

  await test.step('a deletion is undone at once, or from the bin', async () => {
    await press(main, 'Supprimer l’événement');
    await press(question, 'Supprimer');
    await press(main, 'Annuler la suppression');
    await press(main, 'Supprimer l’événement');
    await press(question, 'Supprimer');
    await follow(main, 'Voir mes événements');
    await expect(page.getByRole('region', { name: 'Corbeille' })).toContainText('effacé pour de bon le');
    await expect(main.getByRole('link', { name: TITLE })).toHaveCount(0);
    await press(main, `Restaurer ${TITLE}`);
  });

  await test.step('the log says who changed what', async () => {
    await follow(main, 'Journal');
    await expect(page.getByRole('list', { name: 'Modifications' })).toContainText(
      /Maëlle Le Goff a restauré.*a supprimé.*a annulé.*Avant\s: Vitré.*Après\s: Fougères/s,
    );
    await follow(main, 'Retour à la gestion');
  });

  await test.step('a copy takes its date in the event’s own zone', async () => {
    await press(main, 'Dupliquer l’événement');
    await fill(page, { 'Titre de la copie': 'Le Retour des Masques', 'Nouvelle date': '2099-06-13T20:30' });
    await submitDialog(page, 'Créer la copie');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Le Retour des Masques');
    await expect(main).toContainText(/13 juin 2099.*20\sh\s30.*Fougères/s);
  });

  await test.step('the copy is private until it is published', async () => {
    const address = page.url();
    const firstHtml = async (): Promise<string> => (await fetch(address)).text();
    expect(await firstHtml()).not.toContain('Le Retour des Masques');
    await follow(main, 'Gérer');
    await follow(main, 'Toute la gestion');
    await press(main, 'Publier l’événement');
    await submitDialog(page, 'Publier');
    await expect(main).toContainText('Visible de tous');
    expect(await firstHtml()).toContain('Le Retour des Masques');
  });
});
