import { expect, type Page } from '@playwright/test';
import { confirm, fill, follow, press } from '../../support/actions.js';
import { inDays } from '../../support/dates.js';

/** As a date field takes it. */
export const eveningIn = (days: number): string => `${inDays(days).slice(0, 10)}T19:00`;

/** Follows a link of the management's home by the start of its name. */
export async function openFromHome(page: Page, eventUrl: string, name: string): Promise<void> {
  await page.goto(`${eventUrl}/manage`);
  await page
    .getByRole('main')
    .getByRole('link', { name: new RegExp(`^${name}`) })
    .click();
}

export async function createWeekend(page: Page, title: string): Promise<string> {
  await fill(page, { Titre: title, Thème: 'Médiéval fantastique' });
  await press(page, 'Continuer');
  await fill(page, { 'Date et heure': eveningIn(60), 'Durée en heures': '44', Lieu: 'Domaine de Valbrume' });
  await press(page, 'Continuer');
  await fill(page, { 'Nombre de places': '80' });
  await press(page, 'Continuer');
  await press(page, 'Créer l’événement');
  await expect(page.getByRole('heading', { level: 1, name: title })).toBeVisible();
  return /^.*\/events\/[\w-]+/.exec(page.url())?.[0] ?? '';
}

export async function addTier(page: Page, fields: Record<string, string>): Promise<void> {
  await press(page, 'Ajouter un tarif');
  await fill(page, fields);
  await confirm(page, 'Créer le tarif');
}

export async function setOpening(page: Page, time: string): Promise<void> {
  await press(page, 'Modifier les règles');
  await fill(page, { 'Ouverture des inscriptions': time });
  await confirm(page, 'Sauvegarder');
}

/** From a proposal on the casting board to the players' mailboxes. */
export async function applyAndPublish(page: Page, announcement: string): Promise<void> {
  await press(page, 'Appliquer');
  await follow(page, 'Passer à la publication');
  await press(page, 'Publier les fiches');
  await page.getByRole('radio', { name: 'Fiche complète' }).check();
  await expect(page.getByRole('dialog')).toContainText(announcement);
  await confirm(page, 'Publier');
  await expect(page.getByText('Les fiches sont à jour')).toBeVisible();
}
