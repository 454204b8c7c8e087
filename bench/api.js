/** @typedef {import('../browser-tests/support/accounts.js').Account} Account */
/** @typedef {(query: string, variables: object) => Promise<Record<string, string>>} Api Gives the only root field. */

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
  /** @type {Api} */
  const api = async (query, variables) => {
    const body = JSON.stringify({ query, variables });
    const response = await fetch(`${url}/graphql`, { method: 'POST', headers, body });
    const { data, errors } = JSON.parse(await response.text());
    if (errors) throw new Error(errors[0].message);
    return Object.values(data)[0];
  };
  const { query, variables } = signIn(account);
  headers.set('authorization', `Bearer ${(await api(query, variables)).accessToken}`);
  return api;
}
