import { expect, test } from '@jest/globals';
import { findAccounts } from './find-accounts';

const rows = [
  { user: { displayName: 'Éloïse Martin' }, payment: { reference: 'GN0000195' } },
  { user: { displayName: 'Paul Martin' }, payment: { reference: 'GN0000292' } },
];

test.each([
  ['', ['Éloïse Martin', 'Paul Martin']],
  ['eloi', ['Éloïse Martin']],
  ['0292', ['Paul Martin']],
  ['VIR SEPA PAUL MARTIN /MOTIF gn 00001-95 85,00', ['Éloïse Martin']],
  ['VIR SEPA MME MARTIN ELOISE 85,00', ['Éloïse Martin']],
  ['GN0000196', []],
])('« %s » finds %j', (search, names) => {
  expect(findAccounts(rows, search).map(({ user }) => user.displayName)).toEqual(names);
});
