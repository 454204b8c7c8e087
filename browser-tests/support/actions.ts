import { expect, type Locator, type Page } from '@playwright/test';
import { checkScreen } from './check-screen.js';
import type { Account } from './accounts.js';
import { demoAccount } from './demo.js';

type Scope = Page | Locator;

export function press(scope: Scope, name: string): Promise<void> {
  return scope.getByRole('button', { name, exact: true }).click();
}

export function follow(scope: Scope, name: string): Promise<void> {
  return scope.getByRole('link', { name, exact: true }).click();
}

export function openTab(page: Page, name: string): Promise<void> {
  return page.getByRole('tab', { name }).click();
}

/** Finds a field by its whole label, with or without the star of a required one. */
export function field(scope: Scope, label: string): Locator {
  return scope.getByLabel(new RegExp(`^${label}\\*?$`));
}

export async function fill(scope: Scope, values: Record<string, string>): Promise<void> {
  for (const [label, value] of Object.entries(values)) await field(scope, label).fill(value);
}

const openDialog = (page: Page): Locator => page.getByRole('dialog').or(page.getByRole('alertdialog'));

/** Presses the open dialog's button, and waits for it to close. */
export async function confirm(page: Page, button: string): Promise<void> {
  await press(openDialog(page), button);
  await expect(openDialog(page)).toHaveCount(0);
}

/** Checks the open dialog, then confirms it. */
export async function submitDialog(page: Page, button: string): Promise<void> {
  await expect(openDialog(page)).toBeVisible();
  await checkScreen(page, `dialog ${button}`);
  await confirm(page, button);
}

export function fillAccount(page: Page, { firstName, lastName, email, password }: Account): Promise<void> {
  return fill(page, { Prénom: firstName, Nom: lastName, 'Adresse e-mail': email, 'Mot de passe': password });
}

/** Signs in from the form, which must be on screen. */
export async function signIn(
  page: Page,
  { email, password }: Pick<Account, 'email' | 'password'>,
): Promise<void> {
  await fill(page, { 'Adresse e-mail': email, 'Mot de passe': password });
  await press(page, 'Se connecter');
  await expect(page.getByRole('button', { name: 'Déconnexion' })).toBeVisible();
}

export function signInToDemo(page: Page, mailbox: string): Promise<void> {
  return signIn(page, demoAccount(mailbox));
}
