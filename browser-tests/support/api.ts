import type { Page } from '@playwright/test';
import type { Account } from './accounts.js';

type Answer<Data> = { data: Data; errors?: { extensions: { code: string } }[] };
type Api = <Data = unknown>(query: string, variables?: object) => Promise<Answer<Data>>;

export const SIGN_IN =
  'mutation ($email: String!, $password: String!) { signIn(email: $email, password: $password) { accessToken } }';

/** Talks to the API as a script would. With no token, as a visitor. */
export function apiAt(url: string, accessToken?: string): Api {
  const headers = new Headers({ 'content-type': 'application/json' });
  if (accessToken) headers.set('authorization', `Bearer ${accessToken}`);
  return async (query, variables) => {
    const response = await fetch(`${url}/graphql`, {
      method: 'POST',
      headers,
      body: JSON.stringify({ query, variables }),
    });
    return response.json();
  };
}

/** The same, signed in to an account. */
export async function apiAs(
  url: string,
  { email, password }: Pick<Account, 'email' | 'password'>,
): Promise<Api> {
  const { data } = await apiAt(url)<{ signIn: { accessToken: string } }>(SIGN_IN, { email, password });
  return apiAt(url, data.signIn.accessToken);
}

/** Keeps the body of every API response that reaches a page from now on. */
export async function recordResponses(page: Page): Promise<string[]> {
  const bodies: string[] = [];
  // Read on the way in: the browser drops a body once it has left the page that asked for it.
  await page.route('**/graphql', async (route) => {
    const response = await route.fetch();
    bodies.push(await response.text());
    await route.fulfill({ response });
  });
  return bodies;
}
