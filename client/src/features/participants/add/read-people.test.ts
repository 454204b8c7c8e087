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
])('reads %j', (text, people) => {
  expect(read(text)).toEqual(people);
});
