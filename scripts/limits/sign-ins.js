import assert from 'node:assert/strict';
import { connect } from '../../bench/support/api.js';
import { atOnce } from '../../bench/support/at-once.js';
import { addPlayers } from '../../bench/support/site.js';
import { accepted, refused } from './attempt.js';

const TOO_MANY = /Trop de tentatives/;

/** @param {import('../../bench/support/site.js').Site} site */
export async function trySignIns(site) {
  /** @typedef {import('../../browser-tests/support/accounts.js').Account} Account */
  /** @type {(account?: Account) => Promise<unknown>} */
  const signIn = (account) => connect(site.installation.url, account ?? assert.fail());
  /** @type {(accounts: Account[]) => Promise<unknown>} */
  const fail = (accounts) =>
    atOnce(4, accounts, (account) => assert.rejects(signIn({ ...account, password: 'faux' }), /incorrect/));

  const players = await addPlayers(site, 300);
  const [spared, locked, ...others] = players;
  await accepted(site, '200 sign-ins at once from one address', () =>
    atOnce(200, players.slice(0, 200), signIn),
  );
  await fail(Array(9).fill(spared));
  await accepted(site, 'a sign-in after 9 failures on its account', () => signIn(spared));
  await fail(Array(10).fill(locked));
  await refused(site, 'one after 10', () => signIn(locked), TOO_MANY);
  await fail(others.slice(0, 299 - 19));
  await accepted(site, 'a sign-in after 299 failures from its address', () => signIn(spared));
  await fail(others.slice(-1));
  await refused(site, 'one after 300', () => signIn(spared), TOO_MANY);
}
