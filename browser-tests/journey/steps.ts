import { expect, type Locator, type Page } from '@playwright/test';
import { field, fill, fillAccount, press, submitDialog } from '../support/actions.js';
import { checkScreen } from '../support/check-screen.js';
import type { Account } from '../support/accounts.js';
import type { Installation } from '../support/installation.js';
import { waitForMail } from '../support/mailbox.js';
import { COUNTESS, EVENT, INTRIGUE, NOTARY, type Role } from '../support/story.js';

export function registerPanel(page: Page): Locator {
  return page.getByRole('region', { name: 'Inscription' });
}

export async function createEvent(page: Page): Promise<void> {
  await fill(page, { Titre: EVENT.title, Description: EVENT.description });
  await press(page, 'Continuer');
  await fill(page, { 'Date et heure': EVENT.date, Lieu: EVENT.location });
  await press(page, 'Continuer');
  await fill(page, { 'Prix en euros': '85,50', 'Nombre de places': '2' });
  await press(page, 'Continuer');
  await fill(page, { 'Mots-clés': 'Huis clos, enquête,' });
  await field(page, 'Difficulté').selectOption('Avancé');
  await checkScreen(page, 'create event');
  await press(page, 'Créer l’événement');
  await expect(page.getByRole('heading', { level: 1, name: EVENT.title })).toBeVisible();
  await expect(page.getByRole('definition')).toContainText(['Avancé', '85,50', 'huis clos']);
}

/** From an event's page to an account, and back to the event by the mailed link. */
export async function signUpFromEvent(page: Page, site: Installation, account: Account): Promise<void> {
  const eventUrl = page.url();
  await registerPanel(page).getByRole('link').first().click();
  await fillAccount(page, account);
  await checkScreen(page, 'sign up');
  await press(page, 'Créer mon compte');
  await expect(page.getByText('Vérifiez votre adresse e-mail')).toBeVisible();

  const { link } = await waitForMail(site.outbox, account.email, '/auth/verify');
  await page.goto(link);
  await checkScreen(page, 'verify');
  // The first opening stood for a mail scanner's: the link must still work.
  await page.reload();
  await press(page, 'Confirmer mon adresse');
  await expect(page).toHaveURL(eventUrl);
}

/** Waits for the autosave, and goes back to the list that led to the editor. */
export async function leaveEditor(page: Page): Promise<void> {
  await expect(page.getByText('Enregistré', { exact: true })).toBeVisible();
  await page.goBack();
}

export async function writeCharacter(page: Page, { name, background, secret }: Role): Promise<void> {
  await press(page, 'Ajouter manuellement');
  await fill(page, { 'Nom du personnage': name, 'Histoire personnelle': background });
  await submitDialog(page, 'Créer le personnage');
  await press(page, 'Ajouter un secret');
  await fill(page, { 'Secret 1': secret });
  await leaveEditor(page);
  await expect(page.getByRole('heading', { level: 3, name })).toBeVisible();
}

export async function writeIntrigue(page: Page): Promise<void> {
  await press(page, 'Ajouter une intrigue');
  await fill(page, { Titre: INTRIGUE.title });
  await submitDialog(page, 'Créer l’intrigue');
  await fill(page, { Résolution: INTRIGUE.resolution });
  for (const { name, part } of [COUNTESS, NOTARY]) {
    await field(page, 'Impliquer un personnage').selectOption({ label: name });
    await field(page, `Ce que sait ${name}`).fill(part);
  }
  await checkScreen(page, 'intrigue editor');
  await leaveEditor(page);
  await expect(page.getByRole('heading', { level: 3, name: INTRIGUE.title })).toBeVisible();
}

export async function assign(page: Page, { name }: Role, { firstName, lastName }: Account): Promise<void> {
  await press(page, `Attribuer ${name}`);
  await field(page, 'Interprète').selectOption({ label: `${firstName} ${lastName}` });
  await submitDialog(page, 'Sauvegarder');
  await expect(page.getByText(`Joué par ${firstName} ${lastName}`)).toBeVisible();
}
