import { expect, it } from '@jest/globals';
import { readPeople } from './read-people';

const read = (text: string): string[] =>
  readPeople(text).map(({ firstName, lastName, email }) => [firstName, lastName, email].join('/'));

it.each([
  ['Maëlle Le Goff maelle@example.org', ['Maëlle/Le Goff/maelle@example.org']],
  ['Marie Anne\tRoux\tma@example.org\r\n\r\n', ['Marie Anne/Roux/ma@example.org']],
  ['1. Jean-Luc N’Diaye - jl@example.org.\n- Zoé', ['Jean-Luc/N’Diaye/jl@example.org', 'Zoé//']],
  ['"Ana Gil" <a@example.org>, Bo Li <b@example.org>', ['Ana/Gil/a@example.org', 'Bo/Li/b@example.org']],
  ['a@example.org; b@example', ['//a@example.org', '//b@example']],
  [' \n;', []],
  ['Nom\tPrénom\tEmail\nLe Bihan\tDenis\td@example.org\tvégétarien', ['Denis/Le Bihan/d@example.org']],
  ['Prénom;Nom\nNoémie;Roux', ['Noémie/Roux/']],
  ['DURAND\tAlice\ta@example.org\nLE GOFF Anne Marie', ['Alice/DURAND/a@example.org', 'Anne Marie/LE GOFF/']],
  [
    '"Le Bihan, Denis" <d@example.org>; Bo Li <b@example.org>',
    ['Denis/Le Bihan/d@example.org', 'Bo/Li/b@example.org'],
  ],
  [
    'f@example.org Farid Amrani, g@example.org Gaëlle Ost',
    ['Farid/Amrani/f@example.org', 'Gaëlle/Ost/g@example.org'],
  ],
  ['Zoé\tRoux\tz@example.org\tparent@example.org', ['Zoé/Roux/z@example.org']],
])('reads %j', (text, people) => {
  expect(read(text)).toEqual(people);
});

it('takes a phone number for what it is', () => {
  expect(readPeople('Alice Durand 06 39 98 12 34 a@example.org')).toMatchObject([
    { firstName: 'Alice', lastName: 'Durand', phone: '06 39 98 12 34' },
  ]);
});
