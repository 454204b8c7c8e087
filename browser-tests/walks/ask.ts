import { expect } from '@playwright/test';
import type { Account } from '../support/accounts.js';
import { apiAs } from '../support/api.js';

/** Runs an operation of one field, which must succeed, and gives that field. */
export type Ask = <Data = { id: string }>(kind: 'query' | 'mutation', selection: string) => Promise<Data>;

export async function askAs(url: string, account: Account): Promise<Ask> {
  const api = await apiAs(url, account);
  return async <Data>(kind: string, selection: string) => {
    const { data, errors } = await api<{ answer: Data }>(`${kind} { answer: ${selection} }`);
    expect(errors).toBeUndefined();
    return data.answer;
  };
}
