import { expect, type Locator, type Page } from '@playwright/test';
import { field, fill, follow, openTab, press, submitDialog } from '../support/actions.js';
import { recordResponses } from '../support/api.js';
import { checkScreen } from '../support/check-screen.js';
import { demoAccount, demoApi, openAs } from '../support/demo.js';
import { test } from '../support/fixtures.js';

const COSTUME = 'Un ciré noir.';
const FACTION = 'La Main Noire';
const PASSWORD = 'Le mot de passe est « marée basse ».';
const SUSPICION = 'Vous l’avez vu éteindre le phare.';
const NO_SHEET = 'Aucune fiche pour le moment';

type Seat = { id: string; user: { displayName: string } };

/** Camille is played as a woman by joueur163, and Armand by joueur164. */
async function castGame(url: string): Promise<{ id: string; names: string[] }> {
  // Unlisted, and with accounts whose screens no other test reads: the demo is shared.
  const api = await demoApi(url, 'superadmin');
  const created = await api<{ createEvent: { id: string } }>(
    'mutation { createEvent(input: { title: "Les Naufrageurs", visibility: RESTRICTED }) { id } }',
  );
  const { id } = created.data.createEvent;
  const names = [];
  for (const [name, mailbox, gender] of [
    ['Camille', 'joueur163', 'FEMALE'],
    ['Armand', 'joueur164', 'MALE'],
  ] as const) {
    const player = await demoApi(url, mailbox);
    const seat = await player<{ register: Seat }>(
      `mutation { register(eventId: "${id}") { id user { displayName } } }`,
    );
    const role = await api<{ createCharacter: { id: string } }>(
      `mutation { createCharacter(eventId: "${id}", input: { name: "${name}", isPublic: true }) { id } }`,
    );
    await api(`mutation {
      assignCharacter(characterId: "${role.data.createCharacter.id}", registrationId: "${seat.data.register.id}", gender: ${gender}) { id }
    }`);
    names.push(seat.data.register.user.displayName);
  }
  return { id, names };
}

/** Reloads a player's page, which must show these titles and no other. Gives the first sheet. */
async function reread(page: Page, ...titles: string[]): Promise<Locator> {
  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(titles);
  return page.getByRole('article').first();
}

async function publish(writer: Page, stage: string, report: string): Promise<void> {
  await press(writer, 'Publier les fiches');
  await writer.getByRole('radio', { name: stage }).check();
  await submitDialog(writer, 'Publier');
  await expect(writer.getByText(report)).toBeVisible();
}

test('each player holds what was published to them, from the teaser to a recast', async ({
  demo,
  newPerson,
}) => {
  const {
    id,
    names: [herName, hisName],
  } = await castGame(demo.url);
  const eventUrl = `${demo.url}/events/${id}`;
  const [writer, she, he] = [await newPerson(), await newPerson(), await newPerson()];
  const sentToHim = await recordResponses(he);
  const sentToHer = await recordResponses(she);
  const dialog = writer.getByRole('dialog');
  const camille = writer
    .getByRole('list', { name: 'Fiches' })
    .getByRole('listitem')
    .filter({ hasText: 'Camille' });
  const changesOf = (page: Page): Locator => page.getByRole('region', { name: 'Ce qui a changé' });

  await test.step('the writer writes and previews, which shows the players nothing', async () => {
    await openAs(writer, `${eventUrl}/characters`, demoAccount('superadmin'));
    await press(writer, 'Modifier Camille');
    await fill(writer, { 'Histoire personnelle': 'Vous êtes {né|née|né·e} à Brest.', Costume: COSTUME });
    await follow(writer, 'Voir comme ce joueur');
    await expect(writer.getByRole('article')).toContainText('Vous êtes née à Brest.');
    await field(writer, 'Joué au').selectOption('NONBINARY');
    await expect(writer.getByRole('article')).toContainText('Vous êtes né·e à Brest.');
    await field(writer, 'Étape').selectOption('TEASER');
    await expect(writer.getByRole('article').getByRole('heading')).toHaveText(['Camille', 'Votre costume']);
    await checkScreen(writer, 'preview');

    for (const [page, mailbox] of [
      [she, 'joueur163'],
      [he, 'joueur164'],
    ] as const) {
      await openAs(page, `${eventUrl}/sheet`, demoAccount(mailbox));
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(NO_SHEET);
    }
  });

  await test.step('the teaser gives the costume, and no history', async () => {
    await follow(writer, 'Fiches');
    await publish(writer, 'Avant-goût', '2 fiches publiées.');
    await expect(camille).toContainText(/Avant-goût publié.*Pas encore lue/);
    await expect(await reread(she, 'Camille')).toContainText(/qu’un avant-goût.*Un ciré noir/);
    await expect(await reread(he, 'Armand')).toContainText('qu’un avant-goût');
    expect(sentToHer.join()).not.toContain('Brest');
  });

  await test.step('the full sheet agrees with her', async () => {
    await publish(writer, 'Fiche complète', 'Les fiches sont à jour');
    await expect(await reread(she, 'Camille')).toContainText('Vous êtes née à Brest.');
    await expect(await reread(he, 'Armand')).not.toContainText('avant-goût');
  });

  await test.step('an edit, a secret membership and a one-sided relationship outdate one sheet', async () => {
    await openTab(writer, 'Personnages');
    await press(writer, 'Modifier Camille');
    await fill(writer, { 'Histoire personnelle': 'Vous êtes {né|née|né·e} à Ouessant.' });
    await writer.goBack();

    await openTab(writer, 'Factions');
    await press(writer, 'Ajouter une faction');
    await fill(dialog, { 'Nom de la faction': FACTION, 'Texte réservé aux membres': PASSWORD });
    await field(dialog, 'Ajouter un membre secret').selectOption('Camille');
    await expect(dialog.getByRole('checkbox', { name: 'Appartenance secrète' })).toBeChecked();
    await submitDialog(writer, 'Créer la faction');
    await expect(writer.getByRole('list', { name: 'Factions' })).toContainText('Camille (en secret)');

    await openTab(writer, 'Relations');
    await press(writer, 'Ajouter une relation');
    await field(dialog, 'Premier personnage').selectOption('Camille');
    await field(dialog, 'Second personnage').selectOption('Armand');
    await fill(dialog, { 'Ce que lit Camille à propos d’Armand': SUSPICION });
    await expect(dialog).toContainText('Un seul des deux personnages');
    await dialog.getByRole('checkbox', { name: 'Relation secrète' }).check();
    await submitDialog(writer, 'Créer la relation');
    await press(writer, 'Supprimer la relation entre Camille et Armand');
    await press(writer, 'Annuler la suppression');
    await expect(writer.getByRole('list', { name: 'Relations' })).toContainText(
      'Armand ignore cette relation',
    );

    await openTab(writer, 'Fiches');
    await expect(writer.getByText('1 fiche à publier')).toBeVisible();
    await expect(camille).toContainText(/Fiche à republier.*Lue le/);
    await checkScreen(writer, 'sheets');
    await expect(await reread(she, 'Camille')).toContainText('Vous êtes née à Brest.');
  });

  await test.step('she sees what changed, and he is sent no trace of it', async () => {
    await publish(writer, 'Fiche complète', '1 fiche publiée.');
    await expect(writer.getByText('Les fiches sont à jour')).toBeVisible();
    const sheet = await reread(she, 'Camille');
    for (const text of ['née à Ouessant', FACTION, 'Votre appartenance est secrète', PASSWORD, SUSPICION])
      await expect(sheet).toContainText(text);
    await expect(changesOf(she).getByRole('deletion')).toContainText('Brest');
    await expect(changesOf(she).getByRole('insertion')).toContainText('Ouessant');
    await checkScreen(she, 'changed sheet');

    await expect((await reread(he, 'Armand')).getByRole('heading')).toHaveText(['Armand']);
    await expect(changesOf(he)).toHaveCount(0);
    await writer.getByText('Qui est qui : réservé à l’équipe').click();
    await press(writer, 'Ouvrir aux participants');
    await expect(writer.getByText('Qui est qui : ouvert aux participants')).toBeVisible();
    await he.goto(`${eventUrl}?tab=characters`);
    await expect(he.getByRole('list', { name: 'Personnages' })).toContainText('Camille');
    await follow(he, 'Qui est qui');
    await expect(he.getByRole('list', { name: 'Distribution' })).toContainText(`CamilleJoué par ${herName}`);
    await checkScreen(he, 'who is who');
    for (const text of [COSTUME, 'Brest', 'Ouessant', FACTION, PASSWORD, SUSPICION])
      expect(sentToHim.join()).not.toContain(text);
  });

  await test.step('a recast takes the sheet from her at once, and it then agrees with him', async () => {
    await press(writer, 'Réattribuer Camille');
    await field(dialog, 'Interprète').selectOption({ label: `${hisName} (joue Armand)` });
    await field(dialog, 'Joué au').selectOption('MALE');
    await expect(dialog).toContainText(`${herName} perdra aussitôt ce rôle et l’accès à sa fiche.`);
    await submitDialog(writer, 'Sauvegarder');
    await expect(camille).toContainText(`Joué par ${hisName}, au masculinFiche non publiée`);
    await reread(she, NO_SHEET);
    await he.goto(`${eventUrl}/sheet`);
    await expect(he.getByRole('heading', { level: 1 })).toHaveText(['Armand']);

    await camille.getByRole('checkbox').check();
    await press(writer, 'Publier la sélection');
    // He holds no full sheet of this role yet, so nothing is chosen for the writer.
    await press(dialog, 'Publier');
    await expect(dialog.getByRole('alert')).toContainText('Choisissez ce que les interprètes vont recevoir.');
    await dialog.getByRole('radio', { name: 'Fiche complète' }).check();
    await submitDialog(writer, 'Publier');
    await reread(she, NO_SHEET);
    await he.reload();
    await expect(he.getByRole('article').filter({ hasText: 'Vous êtes né à Ouessant.' })).toBeVisible();
    await expect(changesOf(he)).toHaveCount(0);
  });

  await test.step('a withdrawn sheet is gone, and the other stays', async () => {
    await camille.getByRole('checkbox').check();
    await press(writer, 'Retirer la sélection');
    await submitDialog(writer, 'Retirer');
    await expect(camille).toContainText('Fiche non publiée');
    await reread(he, 'Armand');
    await reread(she, NO_SHEET);
  });
});
