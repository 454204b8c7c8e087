import { expect } from '@playwright/test';
import { field, openTab, press } from '../support/actions.js';
import { checkScreen } from '../support/check-screen.js';
import { demoAccount, openAs } from '../support/demo.js';
import { test } from '../support/fixtures.js';

test('an admin edits a template, restores it, and runs the three tests', async ({ demo, newPerson }) => {
  const page = await newPerson();
  const card = page.getByRole('article', { name: 'Titre de l’événement' });
  const dialog = page.getByRole('dialog');
  const text = field(dialog, 'Texte du template');
  await openAs(page, `${demo.url}/admin/ultimate-ai?tab=templates`, demoAccount('admin'));

  await card.getByRole('button', { name: 'Modifier' }).click();
  await text.fill('{{histoire}} {{options}} Un titre en breton pour ');
  await press(dialog, 'Enregistrer');
  await expect(text).toHaveAccessibleDescription(/evenement.*manque/);
  await checkScreen(page, 'template editor');

  await dialog.getByRole('button', { name: /evenement.*Manquante/ }).click();
  await expect(dialog.getByRole('group', { name: 'Aperçu' })).toContainText(/en breton pour Titre.*Criée/);
  await press(dialog, 'Enregistrer');
  await expect(card).toContainText('Modifié');

  await card.getByRole('button', { name: 'Restaurer' }).click();
  await press(page.getByRole('alertdialog'), 'Restaurer');
  await expect(card).toContainText('Par défaut');

  await openTab(page, 'Tests');
  await press(page, 'Lancer les tests');
  await expect(page.getByRole('tabpanel')).toContainText('Tous les tests sont passés avec succès');
});
