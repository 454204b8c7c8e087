import { expect } from '@playwright/test';
import { field, follow, openTab, press, submitDialog } from '../support/actions.js';
import { checkScreen } from '../support/check-screen.js';
import { demoAccount, demoApi, openAs } from '../support/demo.js';
import { test } from '../support/fixtures.js';

const EDITED = 'La neige a fermé le col, et personne ne repartira avant l’aube.';

test('an empty event reaches full completeness through the review of a proposal', async ({
  demo,
  newPerson,
}) => {
  // Private, and with an account whose screens no other test reads: the demo is shared.
  const api = await demoApi(demo.url, 'superadmin');
  const { data } = await api<{ made: { id: string } }>(`mutation { made: createEvent(input: {
    title: "Le Relais du col", visibility: PRIVATE, maxParticipants: 6, durationHours: 4
  }) { id } }`);
  const eventAddress = `${demo.url}/events/${data.made.id}`;

  const page = await newPerson();
  const dialog = page.getByRole('dialog');
  const bar = page.getByRole('region', { name: 'Décision' });
  const characters = page
    .getByRole('listitem')
    .filter({ has: page.getByRole('button', { name: /^Personnage / }) });
  const completeness = page.getByRole('region', { name: 'État de complétude' });
  // What setting a character aside takes with it depends on the draw.
  await page.route('**/graphql', (route) => {
    const body = route.request().postDataJSON();
    if (body.operationName === 'Propose') body.variables.input.seed = 1;
    return route.continue({ postData: body });
  });
  await openAs(page, eventAddress, demoAccount('superadmin'));

  await test.step('the proposal is asked for, left, and found again', async () => {
    await press(page, 'Enrichir l’événement');
    await press(dialog, 'Lancer la génération');
    await expect(page.getByRole('heading', { level: 1, name: /Enrichi/ })).toBeVisible();
    await page.goto(eventAddress);
    await page.getByRole('heading', { name: 'Enrichissement IA' }).scrollIntoViewIfNeeded();
    await page.getByRole('link', { name: /à relire/ }).click();
    await expect(page.getByText(/Générateur intégré \(sans IA\)/)).toBeVisible();
    await expect(bar).toBeVisible();
  });

  await test.step('a text is edited', async () => {
    const toggle = page.getByRole('button', { name: /Atmosphère/ });
    await toggle.click();
    await press(page.getByRole('listitem').filter({ has: toggle }), 'Modifier');
    await field(dialog, 'Atmosphère').fill(EDITED);
    await submitDialog(page, 'Enregistrer');
    await expect(page.getByText(EDITED)).toBeVisible();
  });

  await test.step('one character is set aside, and another drawn again', async () => {
    await openTab(page, 'Personnages');
    await characters.last().getByRole('button').click();
    await press(characters.last(), 'Écarter');
    await expect(bar).toContainText('éléments écartés');

    const first = characters.first();
    await first.getByRole('button').click();
    await checkScreen(page, 'review');
    const before = await first.getByRole('paragraph').allInnerTexts();
    await press(first, 'Régénérer');
    await expect(dialog).toContainText('il tire une autre version au sort');
    await press(dialog, 'Régénérer');
    await expect(dialog).toHaveCount(0);
    await expect(first.getByRole('button', { name: 'Régénérer' })).toBeVisible();
    await expect(first.getByRole('paragraph')).not.toHaveText(before);
  });

  await test.step('the rest is accepted, and the story has it', async () => {
    await press(bar, 'Accepter le reste');
    await expect(page.getByRole('heading', { name: 'Relecture terminée' })).toBeFocused();
    await follow(page, 'Revenir à l’histoire');
    await openTab(page, 'Ultimate AI');
    await expect(completeness).toContainText(/Rien ne manque100\s%/);
    await follow(page, 'Univers');
    await expect(page.getByRole('textbox', { name: 'Atmosphère' })).toHaveText(EDITED);
  });

  await test.step('what is undone leaves the story', async () => {
    await page.goto(`${eventAddress}/proposals`);
    await page.getByRole('link', { name: /éléments acceptés/ }).click();
    await page.getByRole('button', { name: /Atmosphère/ }).click();
    await press(page, 'Retirer');
    await expect(bar).toContainText(/1\sélément remis à relire/);
    await follow(page, 'Propositions');
    await expect(page.getByRole('link', { name: /1\sélément à relire/ })).toBeVisible();
    await checkScreen(page, 'proposals');
    await follow(page, 'Retour : Le Relais du col');
    await expect(completeness).toContainText(/global93\s%/);
  });
});
