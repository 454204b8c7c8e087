import { expect } from '@playwright/test';
import { field, fill, follow, press, submitDialog } from '../support/actions.js';
import { checkScreen } from '../support/check-screen.js';
import { demoAccount, demoApi, openAs } from '../support/demo.js';
import { test } from '../support/fixtures.js';

const YEAR = new Date().getFullYear() + 1;

test('the content manager fills the gaps of a story, and the timeline follows the game', async ({
  demo,
  newPerson,
}) => {
  // Private, and with an account whose screens no other test reads: the demo is shared.
  const api = await demoApi(demo.url, 'superadmin');
  async function create(mutation: string): Promise<string> {
    const { data } = await api<{ made: { id: string } }>(`mutation { made: ${mutation} { id } }`);
    return data.made.id;
  }
  const id = await create(`createEvent(input: {
    title: "La Veillée", visibility: PRIVATE, eventDate: "${YEAR}-06-12T18:00:00Z", durationHours: 4
  })`);
  const inEvent = (name: string, input: string): Promise<string> =>
    create(`${name}(eventId: "${id}", input: { ${input} })`);
  const soizic = await inEvent('createCharacter', 'name: "Soizic"');
  const lighthouse = await inEvent('createStoryEntry', 'kind: PLACE, title: "Le phare"');
  await inEvent('createStoryEntry', 'kind: PLACE, title: "La crique"');

  const page = await newPerson();
  const dialog = page.getByRole('dialog');
  const card = page.getByRole('region', { name: 'État de complétude' });
  const add = (component: string): Promise<void> => follow(card, `Ajouter : ${component}`);
  await openAs(page, `${demo.url}/events/${id}?tab=ultimate-ai`, demoAccount('superadmin'));

  await test.step('each add button opens its editor, and the percentage moves', async () => {
    await expect(card).toContainText(/global20\s%/);
    await add('Atmosphère');
    await expect(page.getByRole('textbox', { name: 'Atmosphère' })).toBeFocused();
    await page.keyboard.insertText('La brume monte.');
    await follow(page, 'Complétude');
    await expect(card).toContainText(/global27\s%/);

    await add('Timeline');
    await fill(dialog, { Titre: 'Le guet' });
    await field(dialog, 'Lieu').selectOption('La crique');
    await field(dialog, 'Ajouter un personnage').selectOption('Soizic');
    await submitDialog(page, 'Ajouter');
  });

  await test.step('a place is moved, deleted and restored', async () => {
    const places = page.getByRole('list', { name: 'Lieux importants' }).getByRole('heading');
    const moveUp = page.getByRole('button', { name: 'Monter La crique' });
    await moveUp.press('Enter');
    await expect(places).toHaveText(['La crique', 'Le phare']);
    await expect(moveUp).toBeFocused();
    await press(page, 'Supprimer La crique');
    await expect(places).toHaveText(['Le phare']);
    await press(page, 'Annuler la suppression');
    await expect(places).toHaveText(['La crique', 'Le phare']);
    await follow(page, 'Complétude');
    await expect(card).toContainText(/global37\s%/);
  });

  await test.step('a draft outlives a reload, and still meets what another writer saved', async () => {
    const description = dialog.getByRole('textbox', { name: 'Description' });
    await follow(page, 'Organisation');
    await press(page, 'Modifier Le phare');
    await description.fill('La lampe est éteinte.');
    await create(`updateStoryEntry(id: "${lighthouse}", input: { description: "Cent marches." })`);
    page.once('dialog', (warning) => void warning.accept());
    await page.reload();
    await press(page, 'Modifier Le phare');
    await expect(dialog).toContainText('Votre brouillon non enregistré a été restauré.');
    await expect(description).toHaveText('La lampe est éteinte.');
    await checkScreen(page, 'restored draft');
    await press(dialog, 'Sauvegarder');
    await expect(dialog.getByRole('alert')).toContainText('Cent marches.');

    await press(dialog, 'Effacer le brouillon');
    await expect(description).toHaveText('Cent marches.');
    await press(dialog, 'Annuler');
    await press(page, 'Modifier Le phare');
    await expect(description).toHaveText('Cent marches.');
    await expect(dialog).not.toContainText('brouillon');
    await press(dialog, 'Annuler');
  });

  await test.step('the timeline warns of a clash, and follows the clock', async () => {
    await inEvent(
      'createGamePhase',
      `title: "Le signal", startTime: "20:30", durationMinutes: 240, placeId: "${lighthouse}", characterIds: ["${soizic}"]`,
    );
    await follow(page, 'Timeline MJ');
    const phases = page.getByRole('list', { name: 'Jour 1' }).getByRole('listitem');
    await expect(phases).toContainText([
      /Soizic est au même moment dans «\sLe signal\s» \(Le phare\)/,
      /«\sLe guet\s» \(La crique\).*après la fin de l’événement/,
    ]);
    await expect(page.getByText('Maintenant')).toHaveCount(0);

    const current = phases.filter({ hasText: 'Maintenant' }).getByRole('heading');
    for (const [time, title] of Object.entries({ '18:10': 'Le guet', '19:10': 'Le signal' })) {
      await page.clock.setFixedTime(`${YEAR}-06-12T${time}:00Z`);
      // As when a phone wakes, which spares the wait for the next tick.
      await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
      await expect(current).toHaveText([title]);
    }
    await expect(page.getByRole('group', { name: 'Maintenant' })).toContainText(/21\sh\s10/);
    await checkScreen(page, 'timeline');

    await field(page, 'Lieu').selectOption('La crique');
    await expect(phases.getByRole('heading')).toHaveText(['Le guet']);
  });
});
