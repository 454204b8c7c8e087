import { readFile } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { fill, press, submitDialog } from '../support/actions.js';
import { DEMO_PASSWORD, demoAccount, openAs } from '../support/demo.js';
import { test } from '../support/fixtures.js';

test('a superadmin is warned about power cuts, and downloads a backup', async ({ demo, newPerson }) => {
  const page = await newPerson();
  await openAs(page, `${demo.url}/admin/settings?section=database`, demoAccount('superadmin'));
  await expect(page.getByRole('region', { name: 'Moteur' })).toContainText(/coupure de courant.*PostgreSQL/s);

  await press(page, 'Télécharger une sauvegarde');
  await fill(page, { 'Mot de passe': DEMO_PASSWORD });
  const [file] = await Promise.all([page.waitForEvent('download'), submitDialog(page, 'Télécharger')]);
  expect(file.suggestedFilename()).toMatch(/^coulisses-.*\.backup$/);
  expect(gunzipSync(await readFile(await file.path())).toString()).toContain('joueur200@example.org');
});
