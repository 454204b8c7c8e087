import { expect } from '@playwright/test';
import { ORGANIZER } from '../support/accounts.js';
import { field, fill, follow, press, submitDialog } from '../support/actions.js';
import { apiAs } from '../support/api.js';
import { pointCameraAt } from '../support/camera.js';
import { checkScreen } from '../support/check-screen.js';
import { demoAccount, openAs } from '../support/demo.js';
import { test } from '../support/fixtures.js';

const SHEET = `Prénom;Nom;Contact;Né(e) le;Tarif;Payé;Statut
Odile;Ilvane;odile@example.org;01/02/1990;PJ;85;Confirmé
Marc;Torrel;marc@example.org;31/31/1990;PNJ;20;Confirmé`;

test('from a tier, a question and an import to an offered seat, a payment and the door', async ({
  demo,
  newPerson,
}) => {
  const api = await apiAs(demo.url, ORGANIZER);
  const { data } = await api<{ createEvent: { id: string } }>(
    'mutation { createEvent(input: { title: "La Foire aux Ombres", visibility: RESTRICTED }) { id } }',
  );
  const eventUrl = `${demo.url}/events/${data.createEvent.id}`;
  const [organizer, player] = [await newPerson(), await newPerson()];
  const [desk, own] = [organizer.getByRole('main'), player.getByRole('main')];
  const dialog = organizer.getByRole('dialog');
  const rows = desk.getByRole('list', { name: 'Participants' }).getByRole('listitem');

  async function openArea(name: string): Promise<void> {
    await follow(desk, 'Retour à la gestion');
    await follow(desk, name);
  }

  await test.step('the organiser sets a tier and asks a question', async () => {
    await openAs(organizer, `${eventUrl}/manage/tickets`, ORGANIZER);
    await press(desk, 'Ajouter un tarif');
    await fill(dialog, { Nom: 'PJ', 'Prix en euros': '85', 'Quota de places': '1' });
    await press(dialog, 'Créer le tarif');
    await openArea('Questionnaire');
    await press(desk, 'Ajouter une question');
    await fill(dialog, { Question: 'Nom de scène' });
    await dialog.getByRole('checkbox', { name: 'Réponse obligatoire' }).check();
    await press(dialog, 'Ajouter la question');
  });

  await test.step('a sheet is imported, once corrected and confirmed', async () => {
    await openArea('Import');
    await desk
      .locator('[type="file"]')
      .setInputFiles({ name: 'inscrits.csv', mimeType: 'text/csv', buffer: Buffer.from(SHEET) });
    await expect(desk.getByRole('list', { name: 'Remarques' })).toContainText(/Ligne 3.*31\/31\/1990/);
    await expect(desk.getByRole('button', { name: 'Importer' })).toBeDisabled();
    await desk.getByText('Corriger les colonnes').click();
    await field(desk, '«\\sContact\\s»').selectOption('Adresse e-mail');
    await desk.getByRole('radio', { name: 'Le mois d’abord' }).check();
    await expect(desk.getByRole('list', { name: 'Personnes du fichier' })).toContainText(
      /odile@example\.org.*02\/01\/1990/,
    );
    await checkScreen(organizer, 'import preview');
    await press(desk, 'Importer');
    await expect(desk).toContainText(/Import terminé2\sajouts/);
  });

  await test.step('a player waits for the full tier, and is offered the seat that comes free', async () => {
    await openAs(player, eventUrl, demoAccount('joueur165'));
    await own.getByRole('radio', { name: /^PJ.*Complet/ }).check();
    await press(own, 'Rejoindre la liste d’attente (PJ) - 85 €');
    await expect(own).toContainText('position 1');

    await follow(desk, 'Voir les participants');
    await press(desk, 'Liste');
    await rows.filter({ hasText: 'Odile' }).getByRole('button', { name: 'Annuler l’inscription' }).click();
    await press(organizer.getByRole('alertdialog'), 'Annuler l’inscription');
    await expect(rows.filter({ hasText: 'joueur165@' })).toContainText('Place proposée');

    await player.reload();
    await press(own, 'Accepter la place');
    await expect(own).toContainText('Votre inscription est confirmée');
  });

  await test.step('the player answers, and the organiser reads it and records a cheque', async () => {
    await own.locator('a[href^="/registrations/"]').first().click();
    await fill(own, { 'Nom de scène': 'La Fouine' });
    await press(own, 'Enregistrer les réponses');
    await expect(own.getByRole('region', { name: 'Questionnaire' }).getByRole('definition')).toHaveText(
      'La Fouine',
    );
    await expect(own.getByRole('region', { name: 'Votre règlement' })).toContainText('85 € à payer');

    await rows.filter({ hasText: 'joueur165@' }).getByRole('link', { name: 'Voir détails' }).click();
    await expect(desk).toContainText('La Fouine');
    await press(desk, 'Enregistrer un paiement');
    await expect(field(dialog, 'Montant en euros')).toHaveValue('85');
    await fill(dialog, { 'Montant en euros': '50' });
    await field(dialog, 'Moyen de paiement').selectOption('Chèque');
    await submitDialog(organizer, 'Enregistrer');
    await expect(desk.getByRole('region', { name: 'Paiement' })).toContainText(
      /Reste à payer\s: 35\s€.*Chèque/,
    );
  });

  await test.step('the ticket is scanned at the door, twice, then undone', async () => {
    const result = desk.getByRole('status', { name: 'Résultat du pointage' });
    await organizer.goto(`${eventUrl}/manage/check-in`);
    await pointCameraAt(
      organizer,
      await own.getByRole('region', { name: 'Billet' }).getByRole('img').screenshot(),
    );
    await press(desk, 'Scanner les billets');
    await expect(result).toContainText(/dossier incomplet.*Reste à payer\s: 35\s€/);
    await expect(desk).toContainText('1 arrivée sur 2');
    await press(desk, 'Éteindre la caméra');
    await checkScreen(organizer, 'checked in');

    await press(desk, 'Scanner les billets');
    await expect(result).toContainText(/déjà pointée.*\d\sh.*par Maëlle Le Goff/);
    await press(result, 'Annuler le pointage');
    await expect(desk).toContainText('0 arrivée sur 2');

    await desk.getByRole('searchbox').fill('TORREL');
    await press(desk, 'Pointer Marc Torrel');
    await expect(result).toContainText(/Arrivée pointée.*Marc Torrel/);
  });
});
