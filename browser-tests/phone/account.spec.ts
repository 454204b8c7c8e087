import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { TOTP } from 'otpauth';
import sharp from 'sharp';
import {
  field,
  fill,
  follow,
  openTab,
  press,
  signIn,
  signInToDemo,
  submitDialog,
} from '../support/actions.js';
import { apiAs } from '../support/api.js';
import { checkScreen } from '../support/check-screen.js';
import { DEMO_PASSWORD, demoAccount } from '../support/demo.js';
import { test as base } from '../support/fixtures.js';
import { waitForMail } from '../support/mailbox.js';

const WITH_PASSWORD = { 'Mot de passe': DEMO_PASSWORD };

const test = base.extend<{ visitAs: (mailbox: string, path: string) => Promise<Page> }>({
  visitAs: ({ demo, newPerson }, provide) =>
    provide(async (mailbox, path) => {
      const page = await newPerson();
      await page.clock.install();
      await page.goto(demo.url + path);
      await signInToDemo(page, mailbox);
      return page;
    }),
});

async function download(page: Page, button: string): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page.getByRole('dialog'), button)]);
  return readFile(await file.path(), 'utf8');
}

test('a profile is edited through a mistake, a conflict and an expired session', async ({
  demo,
  visitAs,
}) => {
  const page = await visitAs('joueur171', '/profile');
  const save = () => press(page, 'Enregistrer mon profil');
  const photoConsent = page.getByRole('checkbox', { name: /photographié/ });
  await expect(photoConsent).not.toBeChecked();

  await fill(page, { Présentation: 'Barde à mes heures', Téléphone: '12' });
  await photoConsent.check();
  await save();
  await expect(field(page, 'Téléphone')).toHaveAttribute('aria-invalid', 'true');
  await checkScreen(page, 'profile');
  await fill(page, { Téléphone: '06 12 34 56 78' });
  await save();
  await expect(field(page, 'Téléphone')).toHaveValue('+33 6 12 34 56 78');
  await expect(photoConsent).toHaveAccessibleName(/Accord donné le/);

  const buffer = await sharp({ create: { width: 64, height: 64, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();
  await page.locator('input[type=file]').setInputFiles({ name: 'moi.png', mimeType: 'image/png', buffer });
  await expect(page.locator('main img')).not.toHaveJSProperty('naturalWidth', 0);

  const elsewhere = await apiAs(demo.url, demoAccount('joueur171'));
  await elsewhere('mutation { updateProfile(input: { pronouns: "iel" }) { id } }');
  await fill(page, { Présentation: 'Barde et forgeronne' });
  await elsewhere('mutation { endOtherSessions { id } }');
  await page.clock.fastForward('15:00');
  await fill(page.getByRole('dialog'), { 'Adresse e-mail': 'joueur171@example.org', ...WITH_PASSWORD });
  await submitDialog(page, 'Se connecter');
  await save();
  await press(page, 'Garder ma version');
  await expect(page.getByText('Profil enregistré')).toBeVisible();
  expect((await elsewhere('{ me { bio pronouns } }')).data).toEqual({
    me: { bio: 'Barde et forgeronne', pronouns: 'iel' },
  });
});

test('a forgotten password and an address are changed by mailed links', async ({ demo, newPerson }) => {
  const page = await newPerson();
  const account = { email: 'joueur172@example.org', password: 'trois hiboux sur la herse' };
  await page.goto(`${demo.url}/auth`);
  await follow(page, 'Mot de passe oublié\u00a0?');
  await expect(page.getByRole('heading', { name: 'Mot de passe oublié' })).toBeVisible();
  await fill(page, { 'Adresse e-mail': account.email });
  await press(page, 'Recevoir un lien');
  await page.goto((await waitForMail(demo.outbox, account.email, '/auth/reset')).link);
  await fill(page, { 'Nouveau mot de passe': account.password });
  await checkScreen(page, 'reset');
  await press(page, 'Enregistrer le mot de passe');
  await signIn(page, account);

  const newEmail = 'hibou@example.org';
  await page.goto(`${demo.url}/user/settings`);
  await press(page, 'Changer d’adresse e-mail');
  await fill(page, { 'Nouvelle adresse e-mail': newEmail, 'Mot de passe': account.password });
  await press(page, 'Envoyer le lien');
  await expect(page.getByText(`Ouvrez le lien envoyé à ${newEmail}`)).toBeVisible();
  await checkScreen(page, 'security');
  await page.goto((await waitForMail(demo.outbox, newEmail, '/auth/confirm-email')).link);
  await press(page, 'Confirmer ma nouvelle adresse');
  await follow(page, 'Revenir aux paramètres');
  await expect(page.getByText(`Vous vous connectez avec ${newEmail}`)).toBeVisible();
});

test('a second factor is set up, and a recovery code stands in for it', async ({ visitAs }) => {
  const page = await visitAs('joueur173', '/user/settings');
  await press(page, 'Activer la double authentification');
  await fill(page, WITH_PASSWORD);
  await press(page, 'Continuer');
  const secret = (await page.getByRole('code').innerText()).replaceAll(' ', '');
  await checkScreen(page, 'enrollment');
  await fill(page, { 'Code de vérification': new TOTP({ secret }).generate() });
  await press(page, 'Activer');
  const [recoveryCode = ''] = (await download(page, 'Télécharger')).split('\n');
  await press(page, 'C’est en lieu sûr');

  await press(page, 'Déconnexion');
  await follow(page.getByRole('banner'), 'Se connecter');
  await fill(page, { 'Adresse e-mail': 'joueur173@example.org', ...WITH_PASSWORD });
  await press(page, 'Se connecter');
  await fill(page, { 'Code de vérification': '12345' });
  await press(page, 'Valider');
  await expect(field(page, 'Code de vérification')).toHaveAttribute('aria-invalid', 'true');
  await press(page, 'Utiliser un code de secours');
  await fill(page, { 'Code de secours': recoveryCode });
  await press(page, 'Valider');
  await expect(page.getByRole('button', { name: 'Déconnexion' })).toBeVisible();
});

test('a player sets their preferences, takes their data and leaves', async ({ demo, visitAs }) => {
  const page = await visitAs('joueur174', '/user/settings?tab=notifications');
  await page.getByRole('checkbox', { name: /^Conversations/ }).uncheck();
  await press(page, 'Enregistrer');
  await expect(page.getByText('Préférences enregistrées')).toBeVisible();
  await openTab(page, 'Thème');
  await page.getByRole('radio', { name: /^Sombre/ }).check();
  await page.reload();
  await expect(page.locator('html')).toHaveClass('dark');
  await openTab(page, 'Notifications');
  await expect(page.getByRole('checkbox', { name: /^Conversations/ })).not.toBeChecked();

  await openTab(page, 'API');
  await press(page, 'Créer un jeton');
  await fill(page, { Nom: 'Tableur', ...WITH_PASSWORD });
  await press(page, 'Créer le jeton');
  const headers = { authorization: `Bearer ${await page.getByRole('code').innerText()}` };
  const askWithToken = () =>
    page.request.post(`${demo.url}/graphql`, { headers, data: { query: '{ me { email } }' } });
  await press(page, 'C’est en lieu sûr');
  await expect(page.getByText('Lecture seule')).toBeVisible();
  expect(await (await askWithToken()).text()).toContain('joueur174@');
  await press(page, 'Révoquer Tableur');
  await submitDialog(page, 'Révoquer');
  expect((await askWithToken()).status()).toBe(401);

  await openTab(page, 'Vie privée');
  await press(page, 'Télécharger mes données');
  await fill(page, WITH_PASSWORD);
  expect(await download(page, 'Télécharger')).toContain('joueur174@example.org');
  await press(page, 'Supprimer mon compte');
  await fill(page, WITH_PASSWORD);
  await submitDialog(page, 'Supprimer définitivement');
  await expect(page.getByText('Votre compte a été supprimé.')).toBeVisible();
  await expect(page).toHaveURL(`${demo.url}/`);
});
