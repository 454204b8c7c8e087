import { expect, it } from '@jest/globals';
import { findBrokenMarks } from './broken-marks';

it.each([
  '{il|elle|iel}',
  'venu{|e|·e}',
  'une {note}, a|b, une { seule',
  '{ ici\nlà|bas',
  '{a|b|c} ou | {d|e|f}',
])('finds nothing broken in %j', (text) => {
  expect(findBrokenMarks(text)).toEqual([]);
});

it.each([
  ['Car {il|elle} dort', '{il|elle}', 'et non\u00a02'],
  ['Car {il|elle|iel@Orme} dort', '{il|elle|iel@Orme}', 'bouton'],
  ['Car {a|b|c|d} dort', '{a|b|c|d}', 'et non\u00a04'],
  ['Car {il|elle|iel dort {né|née|né·e}', '{il|elle|iel', 'fermante'],
  ['Car il|elle|iel} dort', 'il|elle|iel}', 'ouvrante'],
])('names the fault in %j', (text, excerpt, cause) => {
  const found = findBrokenMarks(text).map((mark) => [text.slice(mark.from, mark.to), mark.cause]);
  expect(found).toEqual([[excerpt, expect.stringContaining(cause)]]);
});
