import { expect, test } from '@jest/globals';
import { readAddresses } from './read-addresses';

test.each([
  'alice@example.org, basile@example.org',
  'alice@example.org;basile@example.org;',
  ' alice@example.org\r\n\r\nbasile@example.org\r\n',
  'alice@example.org et basile@example.org.',
  'Alice Cœurdevey <alice@example.org>, "N’Diaye, Basile" <basile@example.org>',
  'Alice\talice@example.org\nBasile\tmailto:basile@example.org',
  'alice@example.org ALICE@example.org basile@example.org',
])('reads %j', (text) => {
  expect(readAddresses(text)).toEqual({
    addresses: ['alice@example.org', 'basile@example.org'],
    unreadable: [],
  });
});

test('points out what would leave someone uninvited', () => {
  expect(readAddresses('alice@example, Chloé Roux\nbasile.example.org idir@example.org')).toEqual({
    addresses: ['idir@example.org'],
    unreadable: ['alice@example', 'Chloé Roux', 'basile.example.org'],
  });
});
