import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { field, fill, follow, press } from '../support/actions.js';
import { checkScreen } from '../support/check-screen.js';
import { demoAccount, demoApi, openAs } from '../support/demo.js';
import { test } from '../support/fixtures.js';

test('an organiser adds people past the limit, seats them, ticks a requirement and exports', async ({
  demo,
  newPerson,
}) => {
  const api = await demoApi(demo.url, 'superadmin');
  const { data } = await api<{ createEvent: { id: string } }>(
    'mutation { createEvent(input: { title: "Le Souper", maxParticipants: 1, visibility: RESTRICTED }) { id } }',
  );
  const { id } = data.createEvent;
  await api(`mutation { createTeamColumn(eventId: "${id}", name: "Adhésion", isRequirement: true) { id } }`);

  const page = await newPerson();
  const main = page.getByRole('main');
  const dialog = page.getByRole('dialog');
  await openAs(page, `${demo.url}/events/${id}/manage/participants`, demoAccount('superadmin'));

  await test.step('a lack of seats is a question, and nothing typed is lost', async () => {
    await press(main, 'Ajouter');
    await fill(dialog, { Prénom: 'Zoé', Nom: 'Aubry' });
    await press(dialog, 'Une autre personne');
    await fill(dialog.getByRole('group', { name: 'Personne 2' }), { Prénom: 'Émile', Nom: 'Roux' });
    await press(dialog, 'Ajouter');
    await dialog.getByRole('radio', { name: 'liste d’attente' }).check();
    await press(dialog, 'Ajouter');
    await expect(main).toContainText('Liste d’attente (1)');

    await main.getByRole('checkbox', { name: 'Sélectionner Émile' }).check();
    await press(main, 'Actions');
    await press(main, 'Confirmer');
    await press(dialog, 'Confirmer');
    await press(dialog, 'Augmenter et confirmer');
    await expect(main).toContainText('Confirmés (2)');
  });

  await test.step('the selection is exported', async () => {
    await press(main.getByRole('group', { name: 'Sélection' }), 'Exporter');
    await press(dialog, 'CSV');
    const download = page.waitForEvent('download');
    await press(dialog, 'Télécharger');
    const text = await readFile(await (await download).path(), 'utf8');
    expect(text).toContain('Émile');
    expect(text).not.toContain('Zoé');
  });

  await test.step('on a wide screen it is a table, whose sort and filters are in the address', async () => {
    await page.setViewportSize({ width: 1280, height: 800 });
    const names = main.getByRole('rowheader');
    await press(main, 'Nom');
    await expect(names).toHaveText([/Émile/, /Zoé/]);
    await checkScreen(page, 'selection');
    await press(main, 'Filtres');
    await field(main, 'À régulariser').selectOption('Prérequis');
    await main.getByRole('checkbox', { name: /Adhésion\s: Zoé/ }).click();
    await expect(names).toHaveText([/Émile/]);

    await names.getByRole('link').click();
    await expect(main.getByRole('alert')).toContainText('Adhésion');
    await main.getByRole('checkbox', { name: 'Adhésion' }).click();
    await expect(main).not.toContainText('À régulariser');
    await follow(main, 'Retour aux participants');
    await expect(main).toContainText('Aucun participant trouvé');
  });
});
