import { expect, type Page } from '@playwright/test';
import type { Account } from './accounts.js';
import { apiAs, SIGN_IN } from './api.js';

type Credentials = Pick<Account, 'email' | 'password'>;

export const DEMO_PASSWORD = 'coulisses-demo';

export const demoAccount = (mailbox: string): Credentials => ({
  email: `${mailbox}@example.org`,
  password: DEMO_PASSWORD,
});

export const demoApi = (url: string, mailbox: string): ReturnType<typeof apiAs> =>
  apiAs(url, demoAccount(mailbox));

/** Opens an address signed in, without the cost of going through the form. */
export async function openAs(page: Page, address: string, { email, password }: Credentials): Promise<void> {
  // The page shares its cookies with this request.
  await page.request.post(new URL('/graphql', address).href, {
    data: { query: SIGN_IN, variables: { email, password } },
  });
  await page.goto(address);
  await expect(page.getByRole('button', { name: 'Déconnexion' })).toBeVisible();
}
