/** @typedef {import('../../browser-tests/support/accounts.js').Account} Account */
/** @typedef {(query: string, variables: object) => Promise<any>} Ask Gives the only root field. */
/** @typedef {Ask & { headers: Record<string, string>, upload: (path: string, body: string | Uint8Array<ArrayBuffer>) => Promise<{ id: string }> }} Api */

/** @type {(account: Account) => { query: string, variables: object }} */
export const signIn = ({ email, password }) => ({
  query:
    'mutation ($email: String!, $password: String!) { signIn(email: $email, password: $password) { accessToken } }',
  variables: { email, password },
});

/**
 * @param {string} url
 * @param {Account} account
 * @returns {Promise<Api>}
 */
export async function connect(url, account) {
  const headers = new Headers({ 'content-type': 'application/json' });
  /** @type {Ask} */
  const api = async (query, variables) => {
    const body = JSON.stringify({ query, variables });
    const response = await fetch(`${url}/graphql`, { method: 'POST', headers, body });
    const { data, errors } = JSON.parse(await response.text());
    if (errors) throw Object.assign(new Error(errors[0].message), errors[0].extensions);
    return Object.values(data)[0];
  };
  const { query, variables } = signIn(account);
  headers.set('authorization', `Bearer ${(await api(query, variables)).accessToken}`);
  /** @type {Api['upload']} */
  const upload = async (path, body) => {
    const authorization = headers.get('authorization') ?? '';
    const response = await fetch(`${url}/uploads/${path}`, {
      method: 'PUT',
      headers: { authorization },
      body,
    });
    if (!response.ok) throw new Error(await response.text());
    return JSON.parse(await response.text());
  };
  return Object.assign(api, { headers: Object.fromEntries(headers), upload });
}
