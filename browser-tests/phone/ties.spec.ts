import { expect } from '@playwright/test';
import { field, fill, openTab, press, submitDialog } from '../support/actions.js';
import { recordResponses } from '../support/api.js';
import { demoAccount, demoApi, openAs } from '../support/demo.js';
import { test } from '../support/fixtures.js';

const FACTION = 'La Main Noire';
const PASSWORD = 'Le mot de passe est « marée basse ».';
const SUSPICION = 'Vous l’avez vu éteindre le phare.';

test('a secret membership and a one-sided relationship reach one player, and not the other', async ({
  demo,
  newPerson,
}) => {
  // Unlisted, and with accounts whose screens no other test reads: the demo is shared.
  const api = await demoApi(demo.url, 'superadmin');
  const created = await api<{ createEvent: { id: string } }>(
    'mutation { createEvent(input: { title: "Les Naufrageurs", visibility: RESTRICTED }) { id } }',
  );
  const { id } = created.data.createEvent;
  for (const [name, mailbox] of Object.entries({ Soizic: 'joueur163', Armand: 'joueur164' })) {
    const player = await demoApi(demo.url, mailbox);
    const seat = await player<{ register: { id: string } }>(`mutation { register(eventId: "${id}") { id } }`);
    const role = await api<{ createCharacter: { id: string } }>(
      `mutation { createCharacter(eventId: "${id}", input: { name: "${name}", isPublic: true }) { id } }`,
    );
    await api(`mutation {
      assignCharacter(characterId: "${role.data.createCharacter.id}", registrationId: "${seat.data.register.id}") { id }
    }`);
  }
  await api(`mutation { publishSheets(eventId: "${id}") { id } }`);

  await test.step('the team writes them, which outdates one sheet only', async () => {
    const page = await newPerson();
    await openAs(page, `${demo.url}/events/${id}/characters`, demoAccount('superadmin'));
    await expect(page.getByText('Les fiches sont à jour')).toBeVisible();
    const dialog = page.getByRole('dialog');

    await openTab(page, 'Factions');
    await press(page, 'Ajouter une faction');
    await fill(dialog, { 'Nom de la faction': FACTION, 'Texte réservé aux membres': PASSWORD });
    await field(dialog, 'Ajouter un membre').selectOption('Soizic');
    await dialog.getByRole('checkbox', { name: 'Appartenance secrète' }).check();
    await submitDialog(page, 'Créer la faction');
    await expect(page.getByRole('list', { name: 'Factions' })).toContainText('Soizic (en secret)');

    await openTab(page, 'Relations');
    await press(page, 'Ajouter une relation');
    await field(dialog, 'Premier personnage').selectOption('Soizic');
    await field(dialog, 'Second personnage').selectOption('Armand');
    await fill(dialog, { 'Ce que lit Soizic à propos d’Armand': SUSPICION });
    await expect(dialog).toContainText('Un seul des deux personnages');
    await dialog.getByRole('checkbox', { name: 'Relation secrète' }).check();
    await submitDialog(page, 'Créer la relation');
    await press(page, 'Supprimer la relation entre Soizic et Armand');
    await press(page, 'Annuler la suppression');
    await expect(page.getByRole('list', { name: 'Relations' })).toContainText('Armand ignore cette relation');

    await openTab(page, 'Personnages');
    await expect(page.getByText('1 fiche à publier')).toBeVisible();
    await press(page, 'Publier les fiches');
    await press(page.getByRole('alertdialog'), 'Publier');
    await expect(page.getByText('Les fiches sont à jour')).toBeVisible();
  });

  await test.step('Soizic’s player reads both', async () => {
    const page = await newPerson();
    await openAs(page, `${demo.url}/events/${id}/sheet`, demoAccount('joueur163'));
    for (const text of [FACTION, 'Votre appartenance est secrète', PASSWORD, SUSPICION]) {
      await expect(page.getByRole('article')).toContainText(text);
    }
  });

  await test.step('Armand’s player is sent no trace of them', async () => {
    const page = await newPerson();
    const responses = await recordResponses(page);
    await openAs(page, `${demo.url}/events/${id}/sheet`, demoAccount('joueur164'));
    await expect(page.getByRole('article').getByRole('heading')).toHaveText(['Armand']);
    await page.goto(`${demo.url}/events/${id}?tab=characters`);
    await expect(page.getByRole('list', { name: 'Personnages' })).toContainText('Soizic');
    for (const text of [FACTION, PASSWORD, SUSPICION]) expect(responses.join()).not.toContain(text);
  });
});
